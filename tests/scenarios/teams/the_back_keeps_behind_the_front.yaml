about: An archer and a healer end up behind the shield, shoot from there, and mend it.
seconds: 12
field: [60, 30]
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
  K: {monster: bow, at: [16, 15], team: crew, group_name: crew}
  L: {monster: shield, at: [10, 15], group_name: crew}
  M: {monster: leech, at: [14, 17], group_name: crew}
players:
  A: {at: [22, 15]}
  B: {at: [16, 24]}
steps:
  - {at: 1, who: A, do: hit, target: L, amount: 200}
expect:
  - {state: {who: K, x: [13, 18], distance: [4, 6.1], to: L}, from: 8}
  - {state: {who: M, distance: [4, 8], to: A}, from: 8}
  - {happens: {who: K, event: hit, target: A}, from: 6}
  - {happens: {who: M, event: heal, target: L}}
