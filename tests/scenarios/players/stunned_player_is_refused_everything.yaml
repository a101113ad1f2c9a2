about: A stunned player cannot move, sit or attack until the stun ends.
seconds: 6
field: [30, 9]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: cursed, effect: stun, duration: 3}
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
  - {at: 2, who: A, do: move, to: [9, 4], refused: held}
  - {at: 2.5, who: A, do: sit, refused: held}
  - {at: 3.9, who: A, do: attack, target: M, refused: held}
  - {at: 4.2, who: A, do: attack, target: M}
expect:
  - {state: {who: A, x: 5, sitting: no}}
  - {state: {who: M, hp: 99}, from: 1, by: 4.15}
  - {state: {who: M, hp: 89}, from: 4.3}
