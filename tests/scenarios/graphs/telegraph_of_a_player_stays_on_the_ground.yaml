about: A player's telegraphed skill misses a monster that has left its area, and hits one that is in it.
seconds: 4
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: meteor, delivery: spell, range: 20, area: 3, telegraph: yes, damage: 40, delay_before_atk: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [10, 10]}
  N: {monster: ogre, at: [8, 10]}
players:
  A: {at: [20, 10]}
steps:
  - {at: 1, who: A, do: use, skill: meteor, target: M}
  - {at: 2, do: teleport, who: M, to: [10, 18]}
expect:
  - {happens: {who: A, event: swing, x: 10, z: 10, radius: 3}}
  - {happens: {who: A, event: hit, target: N, amount: 40}, from: 3, by: 3.1}
  - {state: {who: M, hp: 100}}
