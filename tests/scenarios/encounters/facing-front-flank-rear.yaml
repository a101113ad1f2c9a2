about: It faces its target, and knows who is in front, at its flank and behind.
seconds: 3
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
picks: [{id: front, filter: it.in_front}, {id: flank, filter: it.at_flank}, {id: rear, filter: it.behind}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [30, 31]}
  P: {at: [35, 30]}
  Q: {at: [25, 30]}
  R: {at: [30, 25]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, facing: 90, holds: "count:front == 1 and count:flank == 2 and count:rear == 1"}, at: 3}
