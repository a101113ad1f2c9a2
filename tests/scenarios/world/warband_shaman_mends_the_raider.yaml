about: The hedge shaman joins its warband, stays back, and heals the raider once it is hurt.
seconds: 16
content: ../../../config/world
field: [40, 30]
settings: {fade_in: 0}
spawns:
  R: {monster: goblin_raider, at: [20, 15], group_name: warband}
  S: {monster: hedge_shaman, at: [23, 15], group_name: warband}
players:
  A: {class: warden, at: [14, 15]}
steps:
  - {at: 6, who: A, do: hit, target: R, amount: 100}
expect:
  - {happens: {who: S, event: chase, reason: group_engaged}, by: 1}
  - {happens: {who: R, event: status, status: barkskin}}
  - {never: {who: S, event: cast, skill: poultice}, by: 5.95}
  - {happens: {who: S, event: heal, target: R, amount: 35}, from: 6, by: 10}
  - {state: {who: S, distance: [4, 6], to: R}, from: 6}
