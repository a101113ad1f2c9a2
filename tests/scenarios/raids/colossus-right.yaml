about: It has HP for three. Three mace blows break its poise, though it shrugs off their stun.
content: ../../../config/world
zone: raid_colossus
seconds: 45
players:
  A: {class: veteran, at: [27, 21]}
  B: {class: veteran, at: [30, 24]}
  C: {class: veteran, at: [30, 18]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: hill_colossus, refused: maybe}
  - {when: {event: cast, skill: landslide}, after: 1.2, who: all, do: use, skill: mace_blow, target: hill_colossus}
expect:
  - {state: {who: hill_colossus, holds: max_hp == 2700}, at: 4}
  - {order: [{event: resource, amount: 65}, {event: resource, amount: 0}, {event: interrupt}, {event: status, status: toppled}]}
  - {never: {event: hit, skill: landslide}}
  - {happens: {event: kill, encounter: colossus, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
