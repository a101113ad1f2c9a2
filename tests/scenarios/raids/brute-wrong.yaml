about: With no second sturdy one, the frail one in melee dies of the first blow, and the tank of the next three.
content: ../../../config/world
zone: raid_brute
seconds: 30
players:
  A: {class: veteran, at: [28.5, 21]}
  C: {class: veteran, at: [30, 22.5], hp: 250}
steps:
  - {at: 2, every: 0.5, who: A, do: use, skill: sling, target: stitched_brute, refused: maybe}
expect:
  - {order: [{event: hit, skill: heavy_blow, target: C, hp: 0}, {event: hit, skill: heavy_blow, target: A}]}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
