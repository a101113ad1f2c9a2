about: A skill rule waits until the monster is within the skill's range, and with no cooldown fires once a fight.
seconds: 8
field: [30, 10]
skills:
  - {id: spit, delivery: shot, range: 5, damage: 33}
monsters:
  - {id: toad, hp: 100, wander: 0}
rules:
  - {monster: toad, action: skill, skill: spit}
spawns:
  M: {monster: toad, at: [18, 5]}
players:
  A: {at: [5, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: skill, why_not: beyond the skill's 5 m}, from: 1.2, by: 2.9}
  - {happens: {who: M, event: hit, skill: spit, target: A, amount: 33}, from: 3, by: 3.3}
  - {happens: {who: M, event: cast}, times: 1}
