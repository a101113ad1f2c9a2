about: On heroic everything is tougher, and the chief calls outlaws who are too.
content: ../../../config/world
zone: smugglers_cellar
difficulty: heroic
seconds: 4
players:
  A: {at: [29, 9]}
steps:
  - {at: 2, who: A, do: hit, target: cellar_chief, amount: 1000}
expect:
  - {state: {who: cellar_chief, hp: 1800, holds: level == 12, note: heroic}, at: 1}
  - {state: {who: outlaw, hp: 320, count: 4}, at: 3}
