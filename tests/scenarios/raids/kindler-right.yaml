about: They kill the sparks while those are far off, and bear the rage until it passes.
content: ../../../config/world
zone: raid_kindler
seconds: 40
players:
  A: {class: veteran, at: [28, 21]}
  B: {class: veteran, at: [26, 20]}
  C: {class: veteran, at: [26, 22]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: spark, refused: maybe}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: kindler, refused: maybe}
expect:
  - {state: {who: kindler, holds: "stacks:grief == 4"}, at: 6}
  - {happens: {who: kindler, event: hit, amount: 32}}
  - {never: {event: hit, skill: spark_burst}}
  - {happens: {event: kill, encounter: kindler, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
