about: A team keeps its line on the march.
seconds: 20
field: [60, 30]
settings: {fade_in: 0}
teams:
  - {id: crew, formation: line, spacing: 2}
monsters:
  - {id: grunt, hp: 1000, wander: 0}
spawns:
  K: {monster: grunt, count: 4, at: [10, 15], team: crew, route: [[55, 15], [10, 15]]}
players:
  A: {at: [10, 20]}
expect:
  - {state: {who: K.2, distance: [1.7, 2.3], to: K.1, z: [16.6, 17.4], moving: yes}, from: 12}
  - {state: {who: K.3, distance: [1.7, 2.3], to: K.1, z: [12.6, 13.4], moving: yes}, from: 12}
  - {state: {who: K.4, distance: [3.7, 4.3], to: K.1, z: [18.6, 19.4], moving: yes}, from: 12}
  - {happens: {who: K.1, event: lead}, times: 1}
