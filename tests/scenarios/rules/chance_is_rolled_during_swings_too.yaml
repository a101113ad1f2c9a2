about: A 10% skill rule is rolled once a second though the monster is busy with basic attacks.
seconds: 11
seeds: 150
field: [20, 20]
skills: [{id: slam, damage: 1}]
monsters: [{id: m, hp: 100, wander: 0, attack_interval: 3, delay_before_atk: 1.4, delay_after_atk: 1.4}]
rules: [{monster: m, action: skill, skill: slam, chance: 10%}]
spawns:
  M: {monster: m, at: [10, 10]}
players:
  A: {at: [9, 10]}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}]
expect: [{rate: {event: cast}, is: [55%, 77%]}]
