about: A shooter under a floor climbs the ramp to shoot a player who is in a fenced-off part of the floor above.
seconds: 10
level: levels/storeys.obj
settings: {fade_in: 0}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged, range: 10}
objects:
  fence: {kind: door, at: [4, 4, 6], width: 0.4, depth: 12, height: 0.8}
spawns:
  M: {monster: archer, at: [10, 0, 6]}
players:
  A: {at: [2, 4, 6]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: hit}}
  - {never: {who: M, event: go_home}}
