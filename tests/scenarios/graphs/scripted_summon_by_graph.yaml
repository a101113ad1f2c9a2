about: A scripted rule fires each time that its graph succeeds in a fight.
seconds: 8
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
  - {id: imp, hp: 10, wander: 0}
rules:
  - {monster: ogre, action: summon, summon: imp, conditions: "scripted:timer"}
graphs:
  timer:
    do: {wait: 3}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: summon}, from: 4, by: 4.15}
  - {happens: {who: M, event: summon}, from: 7, by: 7.15}
  - {happens: {event: summon}, times: 2}
