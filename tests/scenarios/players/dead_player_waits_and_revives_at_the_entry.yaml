about: A dead player is refused every command, and 5 s later lives again at the entry, whole and out of combat.
seconds: 10
map: |
  ..............
  .MA.........@.
  ..............
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: hit, target: A, amount: 1000}
  - {at: 3, who: A, do: attack, target: M, refused: dead}
  - {at: 4, do: heal, target: A, amount: 500}
  - {at: 6.9, who: A, do: move, to: [5, 1], refused: dead}
  - {at: 8, who: A, do: move, to: [9, 1.5]}
expect:
  - {state: {who: A, mode: dead, hp: 0, x: 2.5}, from: 2, by: 6.95}
  - {state: {who: A, hp: 1000, in_combat: no, x: 12.5}, from: 7.05, by: 7.95}
  - {state: {who: A, x: 9}, from: 9}
  - {state: {who: M, mode: idle, hp: 100}, from: 4}
