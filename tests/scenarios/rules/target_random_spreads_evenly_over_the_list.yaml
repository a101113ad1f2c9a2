about: A random target is each of three listed players about a third of the time, whatever their threat.
seconds: 32
field: [20, 10]
seeds: 10
skills:
  - {id: dart, delivery: shot, range: 20, damage: 1, cooldown: 0.2}
monsters:
  - {id: eye, hp: 1000, wander: 0}
rules:
  - {monster: eye, action: skill, skill: dart, target: random, chance: 80%}
spawns:
  M: {monster: eye, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
  C: {at: [17, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, who: B, do: hit, target: M, amount: 10}
  - {at: 1, who: C, do: hit, target: M, amount: 1}
expect:
  - {rate: {event: cast, target: A}, per: {event: cast}, is: [26%, 41%]}
  - {rate: {event: cast, target: B}, per: {event: cast}, is: [26%, 41%]}
  - {rate: {event: cast, target: C}, per: {event: cast}, is: [26%, 41%]}
