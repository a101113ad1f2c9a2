about: They go round with the wedge that is spared.
content: ../../../config/world
zone: raid_dancer
seconds: 45
players:
  A: {class: veteran, at: [33, 24]}
  B: {class: veteran, at: [34, 24]}
  C: {class: veteran, at: [33, 25]}
steps:
  - {at: 2, every: 0.4, who: all, do: dodge, refused: maybe}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: floor_dancer, refused: maybe}
expect:
  - {happens: {event: mark, skill: eruption}, times: 3, by: 4}
  - {order: [{event: cast, skill: eruption}, {event: cast, skill: eruption}], gap: [6.4, 6.7]}
  - {order: [{event: cast, skill: eruption}, {event: cast, skill: eruption}], gap: [3.4, 3.7], from: 24}
  - {never: {event: hit, skill: eruption}}
  - {happens: {event: kill, encounter: dancer, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
