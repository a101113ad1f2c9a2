about: A dying monster's burst lands at once, and its summons outlive it; a hit that it survives brings neither.
seconds: 6
field: [20, 10]
skills:
  - {id: burst, range: 5, damage: 77, delay_before_atk: 2}
monsters:
  - {id: pod, hp: 100, wander: 0}
  - {id: spore, hp: 10}
rules:
  - {monster: pod, action: skill, skill: burst, conditions: [on_death]}
  - {monster: pod, action: summon, summon: spore, count: 2, conditions: [on_death]}
spawns:
  M: {monster: pod, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 99}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: cast}, by: 2.95}
  - {happens: {who: M, event: hit, skill: burst, amount: 77}, from: 3, by: 3.1}
  - {state: {who: spore, count: 0}, by: 2.95}
  - {state: {who: spore, count: 2}, from: 3.1}
