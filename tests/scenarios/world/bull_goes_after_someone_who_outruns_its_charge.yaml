about: While its charge is on cooldown, the bull goes after a distant target to gore it.
seconds: 7
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: highland_bull, at: [20, 15]}
players:
  A: {at: [27, 15]}
steps:
  - {at: 2, do: teleport, who: A, to: [34, 15]}
expect:
  - {happens: {who: M, event: hit, skill: attack}, from: 3, by: 6}
