about: Snaggle picks on the lowest level in sight, begs at 70% HP, and goes home if left alone.
seconds: 14
content: ../../../config/world
field: [40, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: snaggle, at: [20, 15]}
players:
  A: {class: warden, at: [17, 15]}
  B: {class: mender, at: [25, 15]}
steps:
  - {at: 2, who: A, do: hit, target: M, amount: 32}
  - {at: 4, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: chase, target: B, reason: noticed}, by: 0.5}
  - {happens: {who: M, event: say, line: 102}, by: 1}
  - {never: {who: M, event: beg}, by: 3.95}
  - {order: [{who: M, event: beg, line: 101}, {who: M, event: go_home, reason: spared}], gap: [5, 5.1]}
