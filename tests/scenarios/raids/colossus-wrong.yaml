about: It has HP for two, and their two mace blows are too few.
content: ../../../config/world
zone: raid_colossus
seconds: 40
players:
  A: {class: veteran, at: [27, 21]}
  B: {class: veteran, at: [30, 24]}
steps:
  - {at: 2, every: 0.5, who: A, do: use, skill: sling, target: hill_colossus, refused: maybe}
  - {when: {event: cast, skill: landslide}, after: 1.2, who: all, do: use, skill: mace_blow, target: hill_colossus}
expect:
  - {state: {who: hill_colossus, holds: "max_hp == 1800 and resource:poise == 30"}, at: 13}
  - {happens: {event: hit, skill: landslide}, times: 4}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
