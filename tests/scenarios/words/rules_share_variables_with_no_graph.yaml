about: One rule counts hits in a variable, and another gives up at the third.
seconds: 6
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0, variables: [hits = 0]}
rules:
  - {monster: orc, action: set, conditions: "hit_by:attack", arguments: [hits = hits + 1]}
  - {monster: orc, action: give_up, conditions: hits >= 3}
spawns:
  M: {monster: orc, at: [6, 10]}
players:
  A: {at: [5, 10]}
steps:
  - {at: 1, every: 1, until: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, holds: hits == 2 and in_fight}, at: 2.5}
  - {happens: {who: M, event: go_home, rule: give_up, reason: compared, value: 3}, from: 3, by: 3.2}
  - {state: {who: M, variable: hits, is: 0}, at: 5}
