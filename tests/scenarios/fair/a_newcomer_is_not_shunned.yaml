about: A fight between monsters ends when the last player leaves. A player who joins soon after is still attacked.
seconds: 20
map: |
  A..M.......G
settings: {fade_in: 0, block_rate: 0%}
factions:
  - {id: guards, enemies: monsters}
monsters:
  - {id: ogre, wander: 0, hp: 10000, temperament: aggressive, sight: 15}
  - {id: guard, wander: 0, hp: 10000, damage: 1, temperament: aggressive, sight: 15, faction: guards}
spawns:
  M: {monster: ogre}
  G: {monster: guard}
players:
  A: {}
  B: {at: A, absent: true}
steps:
  - {at: 4, who: A, do: leave}
  - {at: 14, who: B, do: join}
expect:
  - {happens: {who: M, event: go_home, reason: unwatched}, times: 1}
  - {happens: {who: M, event: chase, target: B}}
