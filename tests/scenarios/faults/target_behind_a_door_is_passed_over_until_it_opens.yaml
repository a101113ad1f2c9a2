about: A monster hits the player that it can reach, and goes back to the one with most threat when that one's door opens.
seconds: 12
map: |
  ###......
  #AD...MB.
  ###......
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
objects:
  D: {kind: door}
spawns:
  M: {monster: wolf}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1000}
  - {at: 1, who: B, do: hit, target: M, amount: 10}
  - {at: 8, do: open, door: D}
expect:
  - {state: {who: M, target: B, threat: 1000, of: A}, from: 1.2, by: 7.9}
  - {happens: {who: M, event: hit, target: B}, by: 8, times: 5}
  - {state: {who: M, target: A}, from: 8.5}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, from: 8, by: 10.5}
  - {never: {who: M, event: go_home}}
