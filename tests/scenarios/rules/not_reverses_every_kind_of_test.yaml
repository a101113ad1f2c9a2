about: Each reversed test holds as the fight opens and fails once its plain form is true; that of summons does the opposite.
seconds: 5
map: |
  .M.A~~~~~~x.
  .K..~~~~~~..
settings: {block_rate: 0%}
lines:
  - {id: roar, text: Grr!}
statuses:
  - {id: marked, effect: damage_taken, factor: 100%, duration: 10}
skills:
  - {id: mark, range: 20, status: marked}
  - {id: brand, aim: self, status: marked}
monsters:
  - {id: ogre, hp: 100, wander: 0}
  - {id: imp, hp: 100, wander: 0}
rules:
  - {monster: ogre, name: hp, action: say, line: roar, cooldown: 1, conditions: ["not hp_below:50%"]}
  - {monster: ogre, name: time, action: say, line: roar, cooldown: 1, conditions: ["not fight_time:2"]}
  - {monster: ogre, name: far, action: say, line: roar, cooldown: 1, conditions: ["not target_beyond:6"]}
  - {monster: ogre, name: ally, action: say, line: roar, cooldown: 1, conditions: ["not ally_hp_below:50%"]}
  - {monster: ogre, name: phase, action: say, line: roar, cooldown: 1, conditions: ["not phase:2"]}
  - {monster: ogre, name: reach, action: say, line: roar, cooldown: 1, conditions: ["not cannot_reach"]}
  - {monster: ogre, name: own, action: say, line: roar, cooldown: 1, conditions: ["not has_status:marked"]}
  - {monster: ogre, name: its, action: say, line: roar, cooldown: 1, conditions: ["not target_has_status:marked"]}
  - {monster: ogre, name: imps, action: say, line: roar, cooldown: 1, conditions: ["not summons_below:1"]}
  - {monster: ogre, action: set_phase, phase: 2, first_delay: 1.5}
  - {monster: ogre, action: summon, summon: imp, first_delay: 1.5}
spawns:
  M: {monster: ogre}
  K: {monster: imp}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2.2, who: A, do: use, skill: mark, target: M}
  - {at: 2.4, who: A, do: use, skill: brand}
  - {at: 2.5, who: A, do: teleport, to: x}
  - {at: 2.5, who: A, do: hit, target: M, amount: 60}
  - {at: 2.5, target: K, do: hit, amount: 60}
expect:
  - {happens: {event: say, rule: hp}, by: 1.2}
  - {happens: {event: say, rule: time}, by: 1.2}
  - {happens: {event: say, rule: far}, by: 1.2}
  - {happens: {event: say, rule: ally}, by: 1.2}
  - {happens: {event: say, rule: phase}, by: 1.2}
  - {happens: {event: say, rule: reach}, by: 1.2}
  - {happens: {event: say, rule: own}, by: 1.2}
  - {happens: {event: say, rule: its}, by: 1.2}
  - {never: {event: say, rule: hp}, from: 3.1}
  - {never: {event: say, rule: time}, from: 3.1}
  - {never: {event: say, rule: far}, from: 3.1}
  - {never: {event: say, rule: ally}, from: 3.1}
  - {never: {event: say, rule: phase}, from: 3.1}
  - {never: {event: say, rule: reach}, from: 3.1}
  - {never: {event: say, rule: own}, from: 3.1}
  - {never: {event: say, rule: its}, from: 3.1}
  - {never: {event: say, rule: imps}, by: 2.4}
  - {happens: {event: say, rule: imps}, from: 2.5}
