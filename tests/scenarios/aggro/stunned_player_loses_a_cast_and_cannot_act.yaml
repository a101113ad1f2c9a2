about: A stun ends a player's cast, and every command is refused until it is over.
seconds: 6
map: |
  .MA..x.
statuses:
  - {id: dazed, effect: stun}
skills:
  - {id: bash, status: dazed, delay_before_atk: 1, cooldown: 60}
  - {id: doom, delivery: spell, range: 10, damage: 500, delay_before_atk: 2}
monsters:
  - {id: hag, hp: 1000, wander: 0, damage: 0, skills: bash}
spawns:
  M: {monster: hag}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.5, who: A, do: use, skill: doom, target: M}
  - {at: 2.5, who: A, do: attack, target: M, refused: held}
  - {at: 3.9, who: A, do: move, to: x, refused: held}
  - {at: 4.3, who: A, do: move, to: x}
expect:
  - {order: [{who: A, event: status, motion: 42_confused}, {who: A, event: interrupt}], gap: 0}
  - {never: {event: hit, skill: doom}}
