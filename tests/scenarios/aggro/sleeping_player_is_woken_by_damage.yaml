about: A sleeping player's commands are refused until damage ends the sleep.
seconds: 4
map: |
  .MA..x.
statuses:
  - {id: asleep, effect: sleep, duration: 10}
skills:
  - {id: lull, status: asleep, cooldown: 60}
monsters:
  - {id: hag, hp: 1000, wander: 0, damage: 0, skills: lull}
spawns:
  M: {monster: hag}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: move, to: x, refused: held}
  - {at: 3, do: hit, target: A, amount: 1}
  - {at: 3.1, who: A, do: move, to: x}
expect:
  - {happens: {who: A, event: status_end, status: asleep}, at: 3}
