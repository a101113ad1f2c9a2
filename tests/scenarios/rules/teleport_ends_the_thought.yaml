about: A monster that lands in sight of its enemy teleports again no sooner than its next thought.
seconds: 1
field: [8, 8]
settings: {fade_in: 0}
monsters:
  - {id: wisp, hp: 100, wander: 0, temperament: aggressive, sight: 20}
rules:
  - {monster: wisp, action: teleport, conditions: on_engage, radius: 3}
spawns:
  M: {monster: wisp, at: [4, 4]}
players:
  A: {at: [1, 1]}
expect:
  - {happens: {who: M, event: teleport}, times: [5, 21]}
