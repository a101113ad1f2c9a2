about: A monster hits the player that it can reach, and goes back to the one with most threat once that one is out.
seconds: 16
map: |
  ###........
  #A#..MB..X.
  ###........
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
spawns:
  M: {monster: wolf}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1000}
  - {at: 1.5, who: B, do: hit, target: M, amount: 10}
  - {at: 10, who: A, do: teleport, to: X}
expect:
  - {state: {who: M, target: B, threat: 1000, of: A}, from: 2, by: 9.9}
  - {happens: {who: M, event: hit, target: B}, by: 10, times: [5, 6]}
  - {state: {who: M, target: A}, from: 10.5}
  - {happens: {who: M, event: hit, target: A}, from: 10}
  - {never: {who: M, event: go_home}}
