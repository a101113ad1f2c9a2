about: A slow striker with a long reach hits across a gap, stays where it is, and says why it waits between blows.
seconds: 8
map: |
  .M~A.
monsters:
  - {id: giant, hp: 100, wander: 0, reach: 3, attack_interval: 5}
spawns:
  M: {monster: giant}
players:
  A: {}
steps:
  - {at: 1, who: A, do: attack, target: M}
expect:
  - {happens: {who: M, event: hit}, times: 2}
  - {happens: {who: M, event: wait, reason: recovering}, from: 2, by: 4}
  - {never: {who: M, event: move}}
