about: A guard ignores the player, attacks the monster that chases them into its sight, and takes it by threat.
seconds: 10
map: |
  ......................
  .G.A................M.
  ......................
settings: {fade_in: 0}
factions:
  - {id: town, allies: players, enemies: monsters}
monsters:
  - {id: guard, hp: 1000, wander: 0, temperament: aggressive, faction: town, sight: 6, damage: 40}
  - {id: goblin, hp: 100, wander: 0}
spawns:
  G: {monster: guard}
  M: {monster: goblin}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: G, event: chase}, by: 4}
  - {never: {who: G, event: chase, target: A}}
  - order:
      - {who: G, event: chase, target: M, reason: noticed}
      - {who: M, event: chase, target: G, reason: threat_passed}
      - {who: M, event: death, killer: G}
