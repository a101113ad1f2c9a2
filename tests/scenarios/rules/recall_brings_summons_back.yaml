about: A monster recalls the summons that it has left behind, and none that are beside it.
seconds: 8
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
  - {id: imp, hp: 10, wander: 0, speed: 0}
  - {id: bat, hp: 10, wander: 0, speed: 0}
rules:
  - {monster: orc, action: summon, summon: imp, count: 2, conditions: on_spawn}
  - {monster: orc, action: recall, cooldown: 1, fires: always}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [11, 5]}
steps:
  - {at: 3, who: M, do: teleport, to: [25, 5]}
expect:
  - {never: {who: M, event: recall}, by: 2.9}
  - {happens: {who: M, event: recall, count: 2}, from: 3, by: 3.1}
  - {state: {who: imp, distance: [0, 2], to: M}, at: 3.2}
