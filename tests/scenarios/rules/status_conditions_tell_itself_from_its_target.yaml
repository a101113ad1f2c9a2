about: "`has_status` looks at the monster and `target_has_status` at its target, each for the named status only."
seconds: 6
field: [20, 10]
settings: {block_rate: 0}
statuses:
  - {id: wet, effect: slow, factor: 90%, duration: 10}
  - {id: cold, effect: slow, factor: 90%, duration: 10}
skills:
  - {id: chill, status: cold}
  - {id: splash, status: wet}
  - {id: bathe, aim: self, status: wet}
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, name: mine, action: say, line: roar, conditions: ["has_status:wet"]}
  - {monster: ogre, name: theirs, action: say, line: roar, conditions: ["target_has_status:wet"]}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: use, skill: chill, target: M}
  - {at: 3, who: A, do: use, skill: splash, target: M}
  - {at: 5, who: A, do: use, skill: bathe}
expect:
  - {state: {who: M, rule: mine, why_not: does not have wet}, at: 2}
  - {happens: {event: say, rule: mine, reason: has_status}, from: 3, by: 3.2}
  - {happens: {event: say, rule: theirs, reason: target_has_status}, from: 5, by: 5.2}
