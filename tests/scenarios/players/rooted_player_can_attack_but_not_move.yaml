about: A rooted player is refused a move, which is not made later, but can attack.
seconds: 7
field: [30, 9]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: cursed, effect: root, duration: 3}
skills:
  - {id: curse, range: 10, status: cursed}
monsters:
  - {id: ogre, hp: 100, wander: 0, damage: 0}
rules:
  - {monster: ogre, action: debuff, skill: curse, uses: 1}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: attack, target: M}
  - {at: 3.9, who: A, do: move, to: [9, 4], refused: rooted}
  - {at: 5, who: A, do: move, to: [9, 4]}
expect:
  - {state: {who: M, hp: 89}, from: 2.1, by: 4}
  - {state: {who: A, x: 5}, by: 4.95}
  - {state: {who: A, x: 9}, from: 6}
