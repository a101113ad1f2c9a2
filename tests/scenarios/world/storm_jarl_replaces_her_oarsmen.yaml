about: The jarl calls two oarsmen at 70% HP, and every 25 s two more if she has fewer than two.
seconds: 53
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {at: [21.5, 15], hp: 100000}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 900}
  - {at: 30, do: hit, target: oarsman.1, amount: 90}
  - {at: 30, do: hit, target: oarsman.2, amount: 90}
expect:
  - {happens: {who: M, event: summon, monster: oarsman, count: 2, line: 321}, from: 1, by: 1.1}
  - {state: {who: oarsman, count: 2}, from: 1.2, by: 29.9}
  - {happens: {who: M, event: summon, count: 2}, from: 51, by: 51.1}
  - {happens: {event: summon}, times: 2}
