about: Of three skills that are due together, the highest priority is cast first, and equals go by name, not by row.
seconds: 5
field: [20, 10]
skills:
  - {id: slam, damage: 1, delay_before_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, name: beta, action: skill, skill: slam}
  - {monster: ogre, name: alpha, action: skill, skill: slam}
  - {monster: ogre, name: omega, action: skill, skill: slam, priority: 1}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {order: [{event: cast, rule: omega}, {event: cast, rule: alpha}, {event: cast, rule: beta}]}
