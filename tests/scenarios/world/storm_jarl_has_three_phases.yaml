about: The jarl duels until 70% HP, calls oarsmen until 35%, and is then the storm.
seconds: 20
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {at: [21.5, 15], hp: 100000}
steps:
  - {at: 7, who: A, do: hit, target: M, amount: 899}
  - {at: 8, who: A, do: hit, target: M, amount: 1}
  - {at: 12, who: A, do: hit, target: M, amount: 1049}
  - {at: 13, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: 320}, from: 0, by: 0.3}
  - {order: [{who: M, event: hit, skill: attack}, {who: M, event: hit, skill: attack}, {who: M, event: hit, skill: attack}, {who: M, event: hit, skill: cleave}], by: 5.5}
  - {state: {who: M, in_state: duel, phase: 1}, from: 0.3, by: 7.95}
  - {state: {who: M, in_state: oarsmen, phase: 2}, from: 8.1, by: 12.95}
  - {state: {who: M, in_state: storm, phase: 3}, from: 13.1, by: 20}
  - {happens: {who: M, event: set_phase, phase: 3, line: 322}, from: 13, by: 13.1}
  - {happens: {who: M, event: hit, skill: hack}, from: 13}
