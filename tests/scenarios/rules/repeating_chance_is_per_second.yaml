about: A 25% chance fires about 100 times in 400 monster-seconds of fighting, at any tick rate.
seconds: 21
tick_rates: [10, 20, 60]
seeds: 3
field: [20, 20]
settings: {fade_in: 0}
lines:
  - {id: squeak, text: Eek!}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, grouping: group}
rules:
  - {monster: rat, action: say, line: squeak, chance: 25%, uses: 1000}
spawns:
  K: {monster: rat, count: 20, at: [10, 10], radius: 3}
players:
  A: {at: [10, 10]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
expect:
  - {happens: {who: K, event: say}, times: [70, 130]}
