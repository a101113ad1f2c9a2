about: Two players who open and shut two doors in turn cannot keep a monster running between them while they shoot it dead.
seconds: 60
tick_rates: [10, 20, 60]
map: |
  ###########################
  #............M............#
  #D###########~###########E#
  #.B..........A..........C.#
  ###########################
settings: {fade_in: 0}
objects:
  D: {kind: door, open: yes}
  E: {kind: door}
classes:
  - {id: archer, hp: 1000, range: 15, damage: 20}
monsters:
  - {id: ogre, hp: 500, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {class: archer}
  B: {}
  C: {}
steps:
  - {at: 1, every: 1, who: A, do: attack, target: M, refused: maybe}
  - {at: 2, every: 4, who: C, do: open, door: E}
  - {at: 2, every: 4, who: B, do: close, door: D}
  - {at: 4, every: 4, who: B, do: open, door: D}
  - {at: 4, every: 4, who: C, do: close, door: E}
expect:
  - {never: {who: M, event: death}}
