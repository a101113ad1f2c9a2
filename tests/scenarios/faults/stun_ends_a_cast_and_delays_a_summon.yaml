about: A cast that is stunned halfway never lands, and a threshold crossed meanwhile fires once, after the stun.
seconds: 10
field: [12, 9]
settings: {fade_in: 0}
statuses:
  - {id: dazed, effect: stun}
skills:
  - {id: bash, range: 5, status: dazed}
  - {id: fireball, delivery: spell, range: 10, damage: 99, delay_before_atk: 2, cooldown: 30}
monsters:
  - {id: warlock, hp: 100, wander: 0, skills: fireball}
  - {id: imp, hp: 10, wander: 0}
rules:
  - {monster: warlock, action: summon, summon: imp, hp_below: 50%}
spawns:
  M: {monster: warlock, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: bash, target: M}
  - {at: 2.5, who: A, do: hit, target: M, amount: 60}
expect:
  - {order: [{who: M, event: swing, skill: fireball}, {who: M, event: interrupt}], by: 2.05}
  - {never: {who: M, event: hit, skill: fireball}}
  - {never: {who: M, event: swing}, from: 2, by: 3.95}
  - {happens: {who: M, event: summon}, from: 4, by: 4.3}
  - {happens: {who: M, event: summon}, times: 1}
