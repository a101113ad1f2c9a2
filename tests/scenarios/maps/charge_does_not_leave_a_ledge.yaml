about: A monster on a ledge does not charge off it, or hit the player below.
seconds: 8
level: levels/ledge.obj
settings: {fade_in: 0}
skills:
  - {id: gore, delivery: charge, range: 15, damage: 20, delay_before_atk: 0.5, cooldown: 2}
monsters:
  - {id: boar, hp: 100, wander: 0, skills: gore}
spawns:
  M: {monster: boar, at: [18, 2.5, 5]}
players:
  A: {at: [8, 0, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, x: [16, 20], y: [2.35, 2.75]}}
  - {never: {who: M, event: hit, outcome: hit}}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 5.9, by: 6.3}
