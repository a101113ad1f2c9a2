about: A silenced jarl in her last phase closes in and strikes.
seconds: 6
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0, block_rate: 0%}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {class: mender, at: [28, 15]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 2000}
  - {at: 1.5, who: A, do: use, skill: hush, target: M}
expect:
  - {never: {event: hit, skill: lightning}}
  - {happens: {who: M, event: hit, skill: hack}, from: 2, by: 4}
