about: Damage over time is no direct strike, so a poisoned beggar is still spared.
seconds: 8
field: [20, 10]
settings: {block_rate: 0}
statuses:
  - {id: poisoned, effect: damage_over_time, amount: 1, duration: 10}
skills:
  - {id: sting, damage: 80, status: poisoned}
lines:
  - {id: mercy, text: Spare me!}
monsters:
  - {id: goblin, hp: 100, wander: 0}
rules:
  - {monster: goblin, action: beg, hp_below: 20%, line: mercy}
spawns:
  M: {monster: goblin, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: use, skill: sting, target: M}
expect:
  - {happens: {event: hit, target: M, skill: poisoned}, from: 1.5, by: 5.5, times: 4}
  - {never: {who: M, event: fight_on}}
  - {happens: {who: M, event: go_home, reason: spared}, from: 6, by: 6.3}
