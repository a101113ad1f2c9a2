about: A slime that summons two of its own type as it spawns has children and grandchildren, and no more.
seconds: 4
field: [12, 12]
rules:
  - {monster: slime, action: summon, summon: slime, count: 2, conditions: on_spawn}
monsters:
  - {id: slime, hp: 10, wander: 0}
spawns:
  M: {monster: slime, at: [6, 6]}
players:
  A: {at: [1, 1]}
expect:
  - {state: {who: slime, count: 7}, from: 1.5}
