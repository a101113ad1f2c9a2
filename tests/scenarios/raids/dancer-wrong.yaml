about: One who stays in the first wedge is spared once, and then hit three times.
content: ../../../config/world
zone: raid_dancer
seconds: 30
players:
  A: {class: veteran, at: [33, 24]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: floor_dancer, refused: maybe}
expect:
  - {never: {event: hit, skill: eruption}, by: 9}
  - {happens: {event: hit, skill: eruption, target: A}, times: 3}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
