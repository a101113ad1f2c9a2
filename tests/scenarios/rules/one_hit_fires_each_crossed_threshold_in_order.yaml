about: Thresholds that one hit crosses fire once each, the highest first and then by priority; one not reached does not.
seconds: 6
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, name: a_low, action: say, line: roar, hp_below: 25%, priority: 9}
  - {monster: ogre, name: b_half, action: say, line: roar, hp_below: 50%}
  - {monster: ogre, name: c_half, action: say, line: roar, hp_below: 50%, priority: 1}
  - {monster: ogre, name: d_high, action: say, line: roar, hp_below: 75%}
  - {monster: ogre, name: unreached, action: say, line: roar, hp_below: 19%}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 80}
expect:
  - order:
      - {event: say, rule: d_high}
      - {event: say, rule: c_half}
      - {event: say, rule: b_half}
      - {event: say, rule: a_low}
  - {happens: {event: say}, times: 4}
