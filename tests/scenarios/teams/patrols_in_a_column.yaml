about: A team keeps its column on the march.
seconds: 20
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, formation: column, spacing: 2}
monsters:
  - {id: grunt, hp: 1000, wander: 0}
spawns:
  K: {monster: grunt, count: 4, at: [10, 15], team: crew, route: [[55, 15], [10, 15]]}
players:
  A: {at: [10, 20]}
expect:
  - {state: {who: K.2, distance: [1.6, 2.4], to: K.1, z: [14.5, 15.5], moving: yes}, from: 12}
  - {state: {who: K.3, distance: [3.6, 4.4], to: K.1, z: [14.5, 15.5], moving: yes}, from: 12}
  - {state: {who: K.4, distance: [5.6, 6.4], to: K.1, z: [14.5, 15.5], moving: yes}, from: 12}
  - {happens: {who: K.1, event: lead}, times: 1}
