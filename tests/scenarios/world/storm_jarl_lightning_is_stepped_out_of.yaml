about: The jarl's lightning does nothing to someone who steps more than 3 m from its mark.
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
  - {at: 1.5, who: A, do: move, to: [24.9, 15]}
expect:
  - {happens: {who: M, event: swing, skill: lightning, x: 21.5, z: 15, radius: 3, wind_up: 2}, from: 1, by: 1.1}
  - {never: {event: hit, skill: lightning, outcome: hit}}
  - {state: {who: A, x: 24.9}, at: 3}
