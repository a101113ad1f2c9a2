about: With no rule, a monster uses its attack skill on each cooldown and its heal only once it is hurt.
seconds: 12
field: [20, 10]
settings: {fade_in: 0}
skills:
  - {id: maul, damage: 25, cooldown: 4}
  - {id: lick, aim: self, heal: 30, cooldown: 1}
monsters:
  - {id: bear, hp: 100, wander: 0, temperament: aggressive, skills: [maul, lick]}
spawns:
  M: {monster: bear, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 6, who: A, do: hit, target: M, amount: 10}
expect:
  - {happens: {who: M, event: hit, skill: maul, amount: 25}, times: 3}
  - {happens: {who: M, event: hit, skill: attack}}
  - {state: {who: M, rule: lick, why_not: HP is full}, at: 5}
  - {happens: {who: M, event: cast, skill: lick}, times: 1}
  - {happens: {who: M, event: heal, target: M, amount: 10}, from: 6, by: 7}
