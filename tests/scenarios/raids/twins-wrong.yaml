about: One player draws both together, and they heal faster than they are hurt.
content: ../../../config/world
zone: raid_twins
seconds: 60
players:
  A: {class: veteran, at: [30, 10]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: dawn_twin, refused: maybe}
expect:
  - {happens: {event: cast, skill: shared_blood}}
  - {state: {who: crowned_twin, hp: [2300, 2400]}, from: 12, by: 30}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
