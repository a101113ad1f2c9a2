about: In the middle all four brands stack up, and each stack hurts more.
content: ../../../config/world
zone: raid_riders
seconds: 30
players:
  A: {class: veteran, at: [30, 21]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: ash_rider, refused: maybe}
expect:
  - {state: {who: A, holds: "stacks:ash_brand == 3 and stacks:thorn_brand == 3"}, at: 11.5}
  - {order: [{event: hit, skill: rust_brand, amount: 10}, {event: hit, skill: rust_brand, amount: 20}, {event: hit, skill: rust_brand, amount: 30}]}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
