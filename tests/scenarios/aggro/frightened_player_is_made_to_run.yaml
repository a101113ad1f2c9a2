about: Fear runs a player away from its source, and refuses their commands until it ends.
seconds: 4
field: [40, 20]
statuses:
  - {id: afraid, effect: fear}
skills:
  - {id: howl, status: afraid, cooldown: 60}
monsters:
  - {id: ghost, hp: 1000, wander: 0, damage: 0, skills: howl}
spawns:
  M: {monster: ghost, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: stop, refused: held}
  - {at: 3.5, who: A, do: stop}
expect:
  - {state: {who: A, to: [10, 10], distance: [9, 14], moving: no}, at: 3.4}
