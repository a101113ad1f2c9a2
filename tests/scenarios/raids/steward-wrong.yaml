about: They go for the steward, who cannot die while his guards cut them down.
content: ../../../config/world
zone: raid_steward
seconds: 50
players:
  A: {class: veteran, at: [24, 21]}
  B: {class: veteran, at: [23, 20]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: old_steward, refused: maybe}
  - {at: 5, who: A, do: hit, target: old_steward, amount: 5000}
expect:
  - {state: {who: old_steward, hp: 1}, at: 6}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
