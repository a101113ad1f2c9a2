about: A weakened monster deals half damage and an exposed one takes double, each only while the status lasts.
seconds: 6
map: |
  .MA.
statuses:
  - {id: weak, effect: damage_dealt, factor: 50%, duration: 3}
  - {id: exposed, effect: damage_taken, factor: 200%}
skills:
  - {id: sap, range: 10, status: weak}
  - {id: sunder, range: 10, status: exposed}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: sap, target: M}
  - {at: 1.5, who: A, do: use, skill: sunder, target: M}
  - {at: 2, who: A, do: attack, target: M}
  - {at: 4, who: A, do: attack, target: M}
expect:
  - {order: [{who: M, event: hit, amount: 5}, {who: M, event: status_end, status: weak}, {who: M, event: hit, amount: 10}]}
  - {order: [{who: A, event: hit, amount: 20}, {who: A, event: hit, amount: 10}]}
  - {state: {who: M, of: A, threat: 30}, at: 5}
