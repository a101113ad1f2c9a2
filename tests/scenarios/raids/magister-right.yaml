about: One of them kicks each pyre bolt. It spends its mana on weak frost and a ward, and ends up striking.
content: ../../../config/world
zone: raid_magister
seconds: 45
players:
  A: {class: veteran, at: [29, 21]}
  B: {class: veteran, at: [31, 21]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: magister, refused: maybe}
  - {when: {event: cast, skill: pyre_bolt}, after: 0.7, who: A, do: use, skill: kick, target: magister, refused: maybe}
expect:
  - {order: [{event: lock, school: fire, duration: 5}, {event: hit, skill: rime_shard}]}
  - {state: {who: magister, rule: fire, why_not: the school fire is locked}, at: 4}
  - {never: {event: hit, skill: pyre_bolt}}
  - {order: [{event: absorb, amount: 30}, {event: absorb, amount: 20}, {event: status_end, status: mana_ward}]}
  - {order: [{event: resource, amount: 0}, {who: magister, event: hit, skill: attack}]}
  - {happens: {event: kill, encounter: magister, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
