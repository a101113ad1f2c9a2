about: Two stand in front and burn together, and the one behind is swept away.
content: ../../../config/world
zone: raid_dragon
seconds: 60
players:
  A: {class: veteran, at: [31, 21]}
  B: {class: veteran, at: [29, 21]}
  C: {class: veteran, at: [38, 21]}
steps:
  - {at: 2, every: 0.5, who: A, do: use, skill: sling, target: cinderwing, refused: maybe}
expect:
  - {happens: {event: hit, skill: fire_breath, target: B, amount: 220}, by: 10}
  - {order: [{event: hit, skill: tail_sweep, target: C}, {who: C, event: teleported, x: 44}]}
  - {never: {event: hit, skill: fire_breath, target: C}, by: 10}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
