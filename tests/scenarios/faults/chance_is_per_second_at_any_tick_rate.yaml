about: A 25% chance is rolled once a second, so that after three rolls 58% of monsters have fired, at any tick rate.
seconds: 4
tick_rates: [10, 20, 60]
seeds: 15
field: [20, 20]
settings: {fade_in: 0}
lines:
  - {id: squeak, text: Eek!}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, grouping: group}
rules:
  - {monster: rat, action: say, line: squeak, chance: 25%}
spawns:
  K: {monster: rat, count: 60, at: [10, 10], radius: 5}
players:
  A: {at: [10, 10], hp: 10000}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
expect:
  - {rate: {who: K, event: say}, per: {who: K, event: chase}, by: 1.9, is: [20%, 30%]}
  - {rate: {who: K, event: say}, per: {who: K, event: chase}, by: 3.9, is: [52%, 64%]}
