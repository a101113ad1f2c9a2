about: An aggressive neutral leaves players and monsters alone, and fights a player who attacks it.
seconds: 5
map: |
  .AMN.
settings: {fade_in: 0}
factions:
  - {id: beasts}
monsters:
  - {id: bear, hp: 100, wander: 0, temperament: aggressive, faction: beasts}
  - {id: goblin, hp: 100, wander: 0}
spawns:
  M: {monster: bear}
  N: {monster: goblin}
players:
  A: {}
steps:
  - {at: 3, who: A, do: attack, target: M}
expect:
  - {never: {event: chase}, by: 2.95}
  - {happens: {who: M, event: hit, target: A}, from: 3}
