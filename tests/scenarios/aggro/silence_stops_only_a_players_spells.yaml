about: A silenced player's spell is refused until the silence ends, and a strike is not.
seconds: 5
map: |
  .MA.
statuses:
  - {id: mute, effect: silence}
skills:
  - {id: hush, status: mute, cooldown: 60}
  - {id: bolt, delivery: spell, range: 10, damage: 5}
  - {id: slash, range: 2, damage: 5}
monsters:
  - {id: hag, hp: 1000, wander: 0, damage: 0, skills: hush}
spawns:
  M: {monster: hag}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: slash, target: M}
  - {at: 2.9, who: A, do: use, skill: bolt, target: M, refused: silenced}
  - {at: 3.5, who: A, do: use, skill: bolt, target: M}
expect:
  - {happens: {who: A, event: hit, skill: slash}, times: 1}
  - {happens: {who: A, event: hit, skill: bolt}, times: 1}
