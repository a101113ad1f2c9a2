about: The members of a group stay with their leader while it wanders widely.
seconds: 60
field: [50, 50]
seeds: 4
settings: {wander_pause: 2}
monsters:
  - {id: deer, hp: 100, wander: 15, grouping: group}
spawns:
  G: {monster: deer, at: [25, 25], count: 3, radius: 1}
players:
  A: {at: [25, 20]}
expect:
  - {happens: {who: G.1, event: move}, times: [3, 100]}
  - {happens: {who: G.3, event: move}, times: [3, 500]}
  - {state: {who: G.2, distance: [0, 6], to: G.1}}
  - {state: {who: G.3, distance: [0, 6], to: G.1}}
