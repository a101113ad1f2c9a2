about: The sparks are let near and die in one tick. All four burst, and all four count for rage.
content: ../../../config/world
zone: raid_kindler
seconds: 25
players:
  A: {class: veteran, at: [35, 21], hp: 800}
steps:
  - {at: 2, every: 0.5, until: 2, who: all, do: use, skill: sling, target: kindler, refused: maybe}
  - {at: 14, who: A, do: hit, target: spark.1, amount: 30}
  - {at: 14, who: A, do: hit, target: spark.2, amount: 30}
  - {at: 14, who: A, do: hit, target: spark.3, amount: 30}
  - {at: 14, who: A, do: hit, target: spark.4, amount: 30}
expect:
  - {happens: {event: hit, skill: spark_burst, target: A}, times: 4}
  - {state: {who: kindler, holds: "stacks:grief == 4"}, at: 14.3}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
