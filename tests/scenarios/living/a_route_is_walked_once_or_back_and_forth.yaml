about: One turns round at the end of its route, one stays there, and one goes round.
seconds: 30
field: [30, 30]
markers:
  c: {set: road, order: 1, at: [5, 5]}
  b: {set: road, order: 2, at: [11, 5], pause: 2, facing: 90}
  a: {set: road, order: 3, at: [11, 11]}
monsters: [{id: man, hp: 100, wander: 0, wander_speed: 3}]
rules:
  - {monster: man, name: at_a, action: emote, conditions: "reached:a", emote: a}
  - {monster: man, name: at_b, action: emote, conditions: "reached:road; event.amount == 2", emote: b}
  - {monster: man, name: at_c, action: emote, conditions: "reached:c", emote: c}
spawns:
  O: {monster: man, at: [5, 5], patrol: road, patrol_mode: once}
  B: {monster: man, at: [5, 5], patrol: road, patrol_mode: back_and_forth}
  L: {monster: man, at: [5, 5], patrol: road}
players: {A: {at: [15, 15]}}
expect:
  - {happens: {who: O, event: emoted, emote: a}, times: 1}
  - {state: {who: O, distance: [0, 1], to: a}, from: 12}
  - {order: [{who: B, event: emoted, emote: a}, {who: B, event: emoted, emote: b}], gap: [1.5, 2.6]}
  - {order: [{who: L, event: emoted, emote: a}, {who: L, event: emoted, emote: c}], gap: [2.4, 3.4]}
  - {happens: {who: L, event: turned, facing: 90}}
