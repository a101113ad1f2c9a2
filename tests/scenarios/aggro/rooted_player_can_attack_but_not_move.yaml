about: A root stops a running player and refuses moves while it lasts, but not attacks.
seconds: 5
map: |
  .MA..................x.
statuses:
  - {id: snared, effect: root}
skills:
  - {id: net, range: 20, status: snared, cooldown: 60}
  - {id: bolt, range: 20, damage: 5}
monsters:
  - {id: hag, hp: 1000, wander: 0, damage: 0, skills: net}
spawns:
  M: {monster: hag}
players:
  A: {}
steps:
  - {at: 0.5, who: A, do: move, to: x}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: bolt, target: M}
  - {at: 2.9, who: A, do: move, to: x, refused: rooted}
  - {at: 3.5, who: A, do: move, to: x}
expect:
  - {state: {who: A, moving: no, x: [5, 7]}, from: 1.3, by: 3.4}
  - {happens: {who: A, event: hit, skill: bolt}}
