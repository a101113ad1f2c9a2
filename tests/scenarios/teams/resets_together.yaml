about: When one member gives up, all do.
seconds: 10
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, reset_together: yes}
monsters:
  - {id: grunt, hp: 1000, wander: 0, chase: to_the_end}
  - {id: homebody, hp: 1000, wander: 0, home_range: 8}
spawns:
  K: {monster: grunt, at: [10, 15], team: crew, group_name: crew}
  L: {monster: homebody, at: [9, 15], group_name: crew}
players:
  A: {at: [10, 20]}
steps:
  - {at: 1, who: A, do: hit, target: K, amount: 10}
  - {at: 1, who: A, do: move, to: [55, 20]}
expect:
  - {order: [{who: L, event: go_home, reason: too_far_from_home}, {who: K, event: go_home, reason: group_reset, other: L}], gap: [0, 0]}
  - {state: {who: K, hp: 1000, mode: idle}, at: 10}
