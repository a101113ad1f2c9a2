about: An aggressive monster attacks one of an enemy faction, which fights back, and no player is credited with the kill.
seconds: 10
map: |
  .M...N..............A.
settings: {fade_in: 0}
factions:
  - {id: beasts, enemies: monsters}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, faction: beasts}
  - {id: goblin, hp: 30, wander: 0}
spawns:
  M: {monster: wolf}
  N: {monster: goblin}
players:
  A: {}
expect:
  - order:
      - {who: M, event: chase, target: N, reason: noticed}
      - {who: N, event: hit, target: M}
      - {who: N, event: death, killer: M, credit: none}
      - {who: M, event: settle}
