about: A player on safe floor cannot attack, and can again one step outside it.
seconds: 4
map: |
  +++.M
players:
  A: {at: [2.8, 0.5]}
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  M: {monster: boar}
steps:
  - {at: 1, who: A, do: attack, target: M, refused: in_safe_area}
  - {at: 2, who: A, do: move, to: [3.2, 0.5]}
  - {at: 3, who: A, do: attack, target: M}
expect:
  - {state: {who: M, hp: 100, mode: idle}, by: 2.9}
  - {state: {who: M, hp: 90}, at: 3.1}
