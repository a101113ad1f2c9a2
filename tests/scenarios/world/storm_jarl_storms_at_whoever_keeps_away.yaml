about: In her last phase the jarl casts three bolts at someone who keeps away, and then closes in.
seconds: 14
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {at: [35, 15], hp: 100000}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 2000}
expect:
  - {happens: {who: M, event: hit, skill: lightning}, by: 10, times: 3}
  - {state: {who: M, running: close in}, from: 9.2, by: 12}
  - {happens: {who: M, event: hit, skill: hack}, from: 11, by: 13}
