about: A change of phase stops the rules of phase 1 and starts those of phase 2.
seconds: 7
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: set_phase, phase: 2, hp_below: 50%}
  - {monster: ogre, name: early, action: say, line: roar, cooldown: 1, conditions: ["phase:1"]}
  - {monster: ogre, name: late, action: say, line: roar, cooldown: 1, conditions: ["phase:2"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 49}
  - {at: 3.5, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, phase: 1, rule: late, why_not: "in phase 1, not 2"}, from: 1.1, by: 3.4}
  - {happens: {event: say, rule: early}, times: 3}
  - {state: {who: M, phase: 2}, from: 3.6}
  - {happens: {event: say, rule: late, reason: phase}, from: 3.5, times: 4}
