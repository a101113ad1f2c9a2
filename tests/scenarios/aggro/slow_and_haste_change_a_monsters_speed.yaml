about: A chasing monster moves at half speed while slowed, at 150% while hasted, and at its own speed after each.
seconds: 8
field: [40, 4]
statuses:
  - {id: chilled, effect: slow, factor: 50%}
  - {id: goaded, effect: haste, factor: 150%, duration: 1}
skills:
  - {id: frost, range: 40, status: chilled}
  - {id: goad, range: 40, status: goaded}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0, speed: 4}
spawns:
  M: {monster: ogre, at: [2, 2]}
players:
  A: {at: [30, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: frost, target: M}
  - {at: 5, who: A, do: use, skill: goad, target: M}
expect:
  - order:
      - {who: M, event: move, speed: 2}
      - {who: M, event: move, speed: 4}
      - {who: M, event: move, speed: 6}
      - {who: M, event: move, speed: 4}
  - {state: {who: M, x: [9.6, 10.4]}, at: 4}
  - {state: {who: M, x: [19.6, 20.4]}, at: 6}
