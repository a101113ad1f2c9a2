about: It hears of its waypoints, of who enters an area or talks to it, and of being home again.
seconds: 30
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
markers:
  shrine: {at: [45, 30], size: 3}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
lines: [{id: a, text: "Oh, {name}!"}]
rules:
  - {monster: boss, name: reached_waypoint, action: say, line: a, conditions: "reached_waypoint"}
  - {monster: boss, name: entered, action: say, line: a, conditions: "entered:shrine"}
  - {monster: boss, name: interacted, action: say, line: a, conditions: "interacted"}
  - {monster: boss, name: reached_home, action: say, line: a, conditions: "reached_home"}
spawns:
  M: {monster: boss, at: [30, 30], route: [[30, 33], [33, 33]]}
players:
  T: {at: [52, 30]}
steps:
  - {at: 2, who: T, do: interact, target: M, refused: out_of_range}
  - {at: 3, who: T, do: move, to: [45, 30]}
  - {at: 12, who: T, do: teleport, to: [32, 32]}
  - {at: 13, who: T, do: interact, target: M}
  - {at: 15, who: T, do: hit, target: M, amount: 1}
  - {at: 17, target: T, do: hit, amount: 5000}
expect:
  - {order: [{event: say, rule: reached_waypoint, value: 1}, {event: say, rule: reached_waypoint, value: 2}]}
  - {happens: {event: say, rule: entered, named: T}, times: 1, from: 3.5, by: 4}
  - {happens: {event: say, rule: interacted, named: T}, times: 1}
  - {happens: {event: say, rule: reached_home}, times: 1, from: 17}
