about: A shooter at the foot of a cliff steps back until it can see the player on top.
seconds: 8
level: levels/ledge.obj
settings: {fade_in: 0}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged, range: 10}
spawns:
  M: {monster: archer, at: [15.3, 0, 5]}
players:
  A: {at: [19, 2.5, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: hit}, by: 3.5}
  - {state: {who: M, y: [-0.15, 0.25]}}
  - {never: {who: M, event: go_home}}
