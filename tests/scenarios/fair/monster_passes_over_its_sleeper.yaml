about: A monster that puts its target to sleep turns on the other player, and does not wake the sleeper with its next blow.
seconds: 10
tick_rates: [10, 20, 60]
field: [20, 10]
settings: {fade_in: 0}
statuses:
  - {id: asleep, effect: sleep, duration: 8}
skills:
  - {id: lull, delivery: spell, range: 10, status: asleep, cooldown: 30}
monsters:
  - {id: hag, hp: 1000, wander: 0}
rules:
  - {monster: hag, action: debuff, skill: lull, first_delay: 1}
spawns:
  M: {monster: hag, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, who: B, do: hit, target: M, amount: 50}
expect:
  - {state: {who: A, status: asleep}, from: 2.5, by: 9}
  - {happens: {who: M, event: hit, target: B}, from: 2, by: 9}
