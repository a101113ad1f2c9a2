about: Sitting stops a walk, and lasts until the player moves or attacks.
seconds: 7
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [20, 4]}
steps:
  - {at: 1, who: A, do: move, to: [5, 4]}
  - {at: 2, who: A, do: sit}
  - {at: 3, who: A, do: move, to: [5, 4]}
  - {at: 5, who: A, do: sit}
  - {at: 6, who: A, do: attack, target: M}
expect:
  - {state: {who: A, sitting: yes, moving: no, x: [13.6, 14.4]}, from: 2, by: 2.95}
  - {state: {who: A, sitting: no}, from: 3, by: 4.95}
  - {state: {who: A, sitting: yes}, from: 5, by: 5.95}
  - {state: {who: A, sitting: no}, from: 6}
