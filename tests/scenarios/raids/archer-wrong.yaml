about: He runs in long straight lines, and the arrows meet him.
content: ../../../config/world
zone: raid_archer
seconds: 30
players:
  A: {class: veteran, at: [24, 3]}
steps:
  - {at: 2, who: A, do: hit, target: fletcher, amount: 1}
  - {at: 1.8, every: 12, who: A, do: move, to: [24, 39], refused: maybe}
  - {at: 7.8, every: 12, who: A, do: move, to: [24, 3], refused: maybe}
expect:
  - {happens: {who: fletcher, event: hit, outcome: hit}, times: 5}
  - {never: {who: fletcher, event: hit, outcome: miss}}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
