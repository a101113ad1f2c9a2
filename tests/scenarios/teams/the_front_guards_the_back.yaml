about: The shield turns on whoever hits the healer, and then goes back to its own enemy.
seconds: 9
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
  - {at: 4, who: B, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: L, event: chase, target: B, reason: guards, other: M}, from: 4, by: 4.2}
  - {happens: {who: L, event: chase, target: A}, from: 7, by: 7.3}
