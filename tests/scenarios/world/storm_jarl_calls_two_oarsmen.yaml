about: At 70% HP the jarl calls two oarsmen who join her fight, and no more while they live.
seconds: 27
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {at: [21.5, 15], hp: 100000}
steps:
  - {at: 0.5, who: A, do: hit, target: M, amount: 899}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: summon, monster: oarsman, count: 2, line: 321}, from: 1, by: 1.1}
  - {state: {who: oarsman, count: 2, target: A}, from: 1.2}
  - {happens: {event: summon}, times: 1}
