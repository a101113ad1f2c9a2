about: A monster hit on every tick of its way home takes no target and no damage, and can be hurt once it is there.
seconds: 12
field: [40, 9]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 500, wander: 0, home_range: 12}
spawns:
  M: {monster: wolf, at: [5, 4]}
players:
  A: {at: [30, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 4.5, every: 0.05, until: 8, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, mode: returning, target: none, listed: 0}, from: 4.5, by: 7}
  - {never: {event: hit, target: M, outcome: hit}, from: 4.5, by: 7}
  - {happens: {who: M, event: settle, reason: arrived}, from: 7, by: 7.8}
  - {happens: {event: hit, target: M, outcome: hit, hp: 499}, from: 7, by: 8}
