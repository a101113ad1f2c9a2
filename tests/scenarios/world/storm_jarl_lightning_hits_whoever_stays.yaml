about: The jarl's lightning hits someone who stays within 3 m of its mark.
seconds: 4
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {at: [21.5, 15], hp: 100000}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 900}
  - {at: 1.5, who: A, do: move, to: [24.3, 15]}
expect:
  - {happens: {who: M, event: swing, skill: lightning, x: 21.5, z: 15, radius: 3, wind_up: 2}, from: 1, by: 1.1}
  - {happens: {who: M, event: hit, skill: lightning, target: A, amount: 70}, from: 3, by: 3.1}
