about: A row of rules can do what a task does. While the verb runs, the monster leaves its style.
seconds: 14
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0, chase: to_the_end}
rules:
  - {monster: orc, action: move_to, hp_below: 50%, arguments: [to = 20 10]}
spawns:
  M: {monster: orc, at: [6, 10]}
players:
  A: {at: [5, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 600}
expect:
  - {order: [{who: M, event: run, rule: move_to}, {who: M, event: finish, result: success}, {who: M, event: hit, target: A}]}
  - {state: {who: M, holds: x > 17 and target.distance > 12}, at: 4.5}
  - {never: {who: M, event: swing}, from: 1.2, by: 6}
  - {happens: {who: M, event: run}, times: 1}
