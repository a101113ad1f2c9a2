about: Of 30 kin in a line 8 m apart, only the one that is hit and its neighbour ever fight.
seconds: 35
field: [270, 9]
settings: {fade_in: 0}
stay_awake: true
monsters:
  - {id: gnoll, hp: 500, wander: 0, damage: 1, chase: to_the_end}
rules:
  - {monster: gnoll, action: call_help, conditions: on_engage, radius: 10}
spawns:
  K1: {monster: gnoll, at: [30, 4]}
  K2: {monster: gnoll, at: [38, 4]}
  K3: {monster: gnoll, at: [46, 4]}
  K4: {monster: gnoll, at: [54, 4]}
  K5: {monster: gnoll, at: [62, 4]}
  K6: {monster: gnoll, at: [70, 4]}
  K7: {monster: gnoll, at: [78, 4]}
  K8: {monster: gnoll, at: [86, 4]}
  K9: {monster: gnoll, at: [94, 4]}
  K10: {monster: gnoll, at: [102, 4]}
  K11: {monster: gnoll, at: [110, 4]}
  K12: {monster: gnoll, at: [118, 4]}
  K13: {monster: gnoll, at: [126, 4]}
  K14: {monster: gnoll, at: [134, 4]}
  K15: {monster: gnoll, at: [142, 4]}
  K16: {monster: gnoll, at: [150, 4]}
  K17: {monster: gnoll, at: [158, 4]}
  K18: {monster: gnoll, at: [166, 4]}
  K19: {monster: gnoll, at: [174, 4]}
  K20: {monster: gnoll, at: [182, 4]}
  K21: {monster: gnoll, at: [190, 4]}
  K22: {monster: gnoll, at: [198, 4]}
  K23: {monster: gnoll, at: [206, 4]}
  K24: {monster: gnoll, at: [214, 4]}
  K25: {monster: gnoll, at: [222, 4]}
  K26: {monster: gnoll, at: [230, 4]}
  K27: {monster: gnoll, at: [238, 4]}
  K28: {monster: gnoll, at: [246, 4]}
  K29: {monster: gnoll, at: [254, 4]}
  K30: {monster: gnoll, at: [262, 4]}
players:
  A: {at: [28, 4]}
steps:
  - {at: 1, who: A, do: hit, target: K1, amount: 1}
  - {at: 1.5, who: A, do: move, to: [5, 4]}
expect:
  - {happens: {who: K2, event: chase, reason: help_called}, from: 2, by: 2.3}
  - {happens: {who: gnoll, event: chase}, times: 2}
  - {state: {who: K2, mode: fighting}, from: 2.3}
