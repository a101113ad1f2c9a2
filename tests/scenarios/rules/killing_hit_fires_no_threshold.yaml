about: A hit that crosses every threshold but kills sets off none of them.
seconds: 4
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, hp_below: 75%}
  - {monster: ogre, action: summon, summon: ogre, hp_below: 50%}
  - {monster: ogre, action: call_help, hp_below: 25%}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 99}
expect:
  - {never: {event: say}}
  - {never: {event: summon}}
  - {never: {event: help_call}}
  - {happens: {who: M, event: death}}
