about: A rule aimed at the second on the list does not fall back on the only one.
seconds: 5
field: [20, 10]
skills:
  - {id: dart, delivery: shot, range: 20, damage: 1}
monsters:
  - {id: eye, hp: 100, wander: 0}
rules:
  - {monster: eye, action: skill, skill: dart, target: second}
spawns:
  M: {monster: eye, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
  C: {at: [17, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 3, who: B, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: skill, why_not: nobody fits the target second}, from: 1.1, by: 2.9}
  - {happens: {event: cast, target: B}, from: 3, by: 4}
