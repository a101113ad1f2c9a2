about: After a wipe in her last phase the jarl is whole and alone, and the next fight goes through its phases anew.
seconds: 16
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {at: [26, 15]}
  B: {at: [50, 15]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 900}
  - {at: 2, who: A, do: hit, target: M, amount: 1100}
  - {at: 6, do: hit, target: A, amount: 1000}
  - {at: 12, do: teleport, who: B, to: [21.5, 15]}
  - {at: 14, who: B, do: hit, target: M, amount: 900}
expect:
  - {state: {who: M, phase: 3, variable: bolts, is: 1}, at: 5.5}
  - {happens: {who: M, event: go_home}, from: 6, by: 6.2}
  - {state: {who: oarsman, count: 0}, from: 6.3, by: 13.9}
  - {state: {who: M, mode: idle, hp: 3000, phase: 1, variable: bolts, is: 0}, from: 9, by: 11.9}
  - {happens: {event: say, line: 320}, from: 12, by: 12.2}
  - {state: {who: M, in_state: duel}, from: 12.2, by: 13.9}
  - {happens: {who: M, event: summon, count: 2}, from: 14, by: 14.1}
  - {happens: {who: M, event: swing, skill: lightning}, from: 14, by: 14.1}
