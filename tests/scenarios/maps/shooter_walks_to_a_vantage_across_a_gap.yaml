about: A shooter that cannot get to its target walks to a place within range on its own side, and shoots from there.
seconds: 9
map: |
  .M............~~~~..
  ..............~~~~.A
  ..............~~~~..
settings: {fade_in: 0}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged, range: 8}
spawns:
  M: {monster: archer}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, x: [11.5, 14], distance: [5, 8], to: A, moving: no}, from: 4.5}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, times: [3, 4]}
  - {never: {who: M, event: go_home}}
