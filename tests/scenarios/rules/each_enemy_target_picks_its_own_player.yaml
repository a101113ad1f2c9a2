about: Current, second, attacker, nearest and farthest each pick a different one of five listed players.
seconds: 5
field: [30, 30]
skills:
  - {id: dart, delivery: shot, range: 20, damage: 1}
monsters:
  - {id: eye, hp: 1000, wander: 0, style: ranged}
rules:
  - {monster: eye, name: current, action: skill, skill: dart, first_delay: 1, target: current}
  - {monster: eye, name: second, action: skill, skill: dart, first_delay: 1, target: second}
  - {monster: eye, name: attacker, action: skill, skill: dart, first_delay: 1, target: attacker}
  - {monster: eye, name: nearest, action: skill, skill: dart, first_delay: 1, target: nearest}
  - {monster: eye, name: farthest, action: skill, skill: dart, first_delay: 1, target: farthest}
spawns:
  M: {monster: eye, at: [15, 15]}
players:
  C: {at: [20, 15]}
  S: {at: [9, 15]}
  A: {at: [15, 22]}
  N: {at: [15, 12]}
  F: {at: [5, 5]}
  U: {at: [16, 15]} # Nearer still, but on no list.
steps:
  - {at: 1, who: C, do: hit, target: M, amount: 100}
  - {at: 1.1, who: N, do: hit, target: M, amount: 10}
  - {at: 1.2, who: S, do: hit, target: M, amount: 50}
  - {at: 1.3, who: F, do: hit, target: M, amount: 10}
  - {at: 1.4, who: A, do: hit, target: M, amount: 10}
expect:
  - {happens: {event: cast, rule: current, target: C}}
  - {happens: {event: cast, rule: second, target: S}}
  - {happens: {event: cast, rule: attacker, target: A}}
  - {happens: {event: cast, rule: nearest, target: N}}
  - {happens: {event: cast, rule: farthest, target: F}}
