about: After a wipe the timed skill counts from the new pull, the summon is armed again, and no buff is left.
seconds: 115
field: [30, 9]
settings: {fade_in: 0}
statuses:
  - {id: enraged, effect: damage_dealt, factor: 200%, duration: 600}
skills:
  - {id: quake, damage: 5, range: 5}
  - {id: rage, aim: self, status: enraged}
monsters:
  - {id: ogre, hp: 1000, wander: 0, damage: 1}
  - {id: imp, hp: 10, wander: 0, damage: 1}
rules:
  - {monster: ogre, action: skill, skill: quake, conditions: "fight_time:60"}
  - {monster: ogre, action: summon, summon: imp, hp_below: 50%}
  - {monster: ogre, action: buff, skill: rage, hp_below: 50%}
spawns:
  M: {monster: ogre, at: [5, 4]}
players:
  A: {at: [6, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 600}
  - {at: 41, do: hit, target: A, amount: 1000}
  - {at: 50, who: A, do: hit, target: M, amount: 1}
  - {at: 112, who: A, do: hit, target: M, amount: 600}
expect:
  - {state: {who: M, status: enraged}, from: 3, by: 40}
  - {state: {who: M, mode: idle, hp: 1000, phase: 1}, from: 45, by: 49}
  - {state: {who: M, no_status: enraged}, from: 45, by: 111}
  - {never: {who: M, event: cast, skill: quake}, by: 109.9}
  - {happens: {who: M, event: cast, skill: quake}, from: 110, by: 111}
  - {happens: {who: M, event: summon}, by: 111.9, times: 1}
  - {happens: {who: M, event: summon}, from: 112, times: 1}
