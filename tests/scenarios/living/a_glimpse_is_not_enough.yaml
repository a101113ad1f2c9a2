about: Someone who is in sight for less than the suspicion time is looked for, and not attacked.
seconds: 25
field: [60, 10]
settings: {fade_in: 0}
monsters: [{id: sentry, hp: 100, wander: 0, temperament: aggressive, sight: 10, sight_arc: 90, suspicion_time: 2}]
spawns: {M: {monster: sentry, at: [20, 5], facing: 0}}
players: {A: {at: [27, 7]}}
steps: [{at: 1, who: A, do: teleport, to: [45, 5]}]
expect:
  - {state: {who: M, note: it is suspicious}, at: 1}
  - {order: [{event: suspect}, {event: search}, {event: end_search}]}
  - {never: {event: chase}}
  - {state: {who: M, x: [19, 21], facing: [-1, 1], holds: not suspicious}, at: 25}
