about: Without reset_together, a member fights on when another gives up.
seconds: 10
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew}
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
  - {happens: {who: L, event: go_home}}
  - {never: {who: K, event: go_home}}
