about: A door that closes in front of a charge stops it.
seconds: 4
map: |
  .M......D.A.
settings: {fade_in: 0}
skills:
  - {id: gore, delivery: charge, range: 15, damage: 20, delay_before_atk: 0.5, cooldown: 30}
monsters:
  - {id: boar, hp: 100, wander: 0, skills: gore}
objects:
  D: {kind: door, open: yes}
spawns:
  M: {monster: boar}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.7, do: close, door: D}
expect:
  - {state: {who: M, moving: yes}, at: 1.65}
  - {state: {who: M, x: [1, 8]}}
  - {never: {who: M, event: hit, outcome: hit}}
