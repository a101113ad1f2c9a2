about: At half HP the oarsman repeats two hacks and a cleave in place of its basic attack, until it is healed.
seconds: 11
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: oarsman, at: [20, 15]}
players:
  A: {at: [21, 15]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 44}
  - {at: 2.5, who: A, do: hit, target: M, amount: 1}
  - {at: 6.8, do: heal, target: M, amount: 40}
expect:
  - {never: {event: swing, skill: hack}, by: 2.45}
  - {order: [{event: hit, skill: hack}, {event: hit, skill: hack}, {event: hit, skill: cleave}, {event: hit, skill: hack}, {event: hit, skill: hack}, {event: hit, skill: cleave}], from: 2.5, by: 7.5}
  - {never: {event: swing, skill: attack}, from: 2.5, by: 6.8}
  - {happens: {event: swing, skill: attack}, from: 6.8, by: 8}
  - {never: {event: swing, skill: hack}, from: 7.5}
