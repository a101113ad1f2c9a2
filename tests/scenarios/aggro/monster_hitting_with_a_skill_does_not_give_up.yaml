about: A melee monster that keeps hitting a player across a gap with a spell can reach someone, and does not reset.
seconds: 9
map: |
  .M...~~..A.
skills:
  - {id: bolt, delivery: spell, range: 15, damage: 50, cooldown: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0, skills: bolt}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: hit, skill: bolt}, from: 4, by: 6}
  - {never: {who: M, event: go_home}}
