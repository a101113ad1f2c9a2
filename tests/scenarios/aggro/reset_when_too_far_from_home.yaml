about: A monster that is drawn beyond its home range gives up there and walks home.
seconds: 8
tick_rates: [10, 20, 60]
field: [30, 4]
monsters:
  - {id: ogre, hp: 100, wander: 0, home_range: 10}
spawns:
  M: {monster: ogre, at: [2, 2]}
players:
  A: {at: [25, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: go_home, reason: too_far_from_home, value: [10, 11]}}
  - {happens: {who: M, event: settle, reason: arrived}}
  - {state: {who: M, mode: idle, x: 2, z: 2}, at: 8}
  - {never: {event: teleported}}
