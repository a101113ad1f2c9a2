about: Under `to_the_end` no distance ends a chase; only the target's death or departure does.
seconds: 26
field: [100, 10]
monsters:
  - {id: hound, hp: 100, wander: 0, chase: [to_the_end]}
spawns:
  M: {monster: hound, at: [5, 3]}
  N: {monster: hound, at: [5, 7]}
players:
  A: {at: [10, 3]}
  B: {at: [10, 7]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: B, do: hit, target: N, amount: 1}
  - {at: 2, who: A, do: teleport, to: [80, 3]}
  - {at: 2, who: B, do: teleport, to: [80, 7]}
  - {at: 23, do: hit, target: A, amount: 1000}
  - {at: 24, who: B, do: leave}
expect:
  - {never: {event: go_home}, by: 22.95}
  - {happens: {who: M, event: hit, target: A}, from: 19}
  - {happens: {who: M, event: go_home, reason: nobody_left}, from: 23, by: 23.2}
  - {happens: {who: N, event: go_home, reason: nobody_left}, from: 24, by: 24.2}
