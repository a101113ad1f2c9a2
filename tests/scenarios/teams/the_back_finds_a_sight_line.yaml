about: With the front fighting round a corner, the back comes to where it can shoot.
seconds: 14
map: |
  ......#.............
  ....A.#.............
  ......#.............
  ....................
  ......#.............
settings: {fade_in: 0}
skills:
  - {id: patch, aim: ally, heal: 50, range: 15, cooldown: 3}
teams:
  - {id: crew}
monsters:
  - {id: shield, hp: 1000, wander: 0, role: front}
  - {id: bow, hp: 1000, wander: 0, role: back, style: ranged}
  - {id: leech, hp: 1000, wander: 0, role: healer, style: magic, damage: 1, skills: patch}
spawns:
  K: {monster: bow, at: [16, 3], team: crew, group_name: crew}
  L: {monster: shield, at: [12, 3], group_name: crew}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: L, amount: 1}
expect:
  - {happens: {who: K, event: hit, target: A}, from: 6, times: [4, 6]}
  - {state: {who: K, moving: no}, from: 9}
