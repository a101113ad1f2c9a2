about: The next member takes the lead and the route where they were, and keeps them when the first is back.
seconds: 24
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, formation: column}
monsters:
  - {id: grunt, hp: 1000, wander: 0}
spawns:
  K: {monster: grunt, at: [10, 15], team: crew, group_name: crew, route: [[20, 15], [20, 28], [10, 15]], regen_time: 3}
  L: {monster: grunt, count: 2, at: [8, 15], radius: 1, group_name: crew}
players:
  A: {at: [10, 20]}
steps:
  - {at: 9, do: hit, target: K, amount: 1000}
expect:
  - {happens: {who: L.1, event: lead, reason: first_able}, from: 9, by: 9.2}
  - {happens: {who: L.1, event: move, x: 20, z: 28}, from: 9, by: 11}
  - {never: {who: K@2, event: lead}}
  - {state: {who: K@2, distance: [0, 4], to: L.1}, at: 24}
