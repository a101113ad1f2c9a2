about: A poisoner who waits just outside the home range causes one reset, and the monster then rests at full HP.
seconds: 35
field: [60, 9]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: poisoned, effect: damage_over_time, amount: 5, duration: 20}
skills:
  - {id: dart, delivery: shot, range: 40, status: poisoned}
monsters:
  - {id: wolf, hp: 500, wander: 0, temperament: aggressive, sight: 38, home_range: 30}
spawns:
  M: {monster: wolf, at: [5, 4]}
players:
  A: {at: [39, 4]}
steps:
  - {at: 1, who: A, do: use, skill: dart, target: M}
expect:
  - {never: {who: M, event: chase}, by: 0.9}
  - {happens: {event: hit, target: M, skill: poisoned}, from: 5, by: 8}
  - {happens: {who: M, event: chase}, times: 1}
  - {happens: {who: M, event: go_home, reason: too_far_from_home}, times: 1}
  - {state: {who: M, mode: idle, hp: 500, no_status: poisoned, distance: [0, 0.1], to: [5, 4]}, from: 17}
