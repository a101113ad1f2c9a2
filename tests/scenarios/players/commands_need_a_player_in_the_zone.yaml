about: Commands before joining and after leaving are refused, and are not carried out on joining.
seconds: 6
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4], absent: true}
steps:
  - {at: 1, who: A, do: attack, target: M, refused: not_joined}
  - {at: 1.5, who: A, do: move, to: [9, 4], refused: not_joined}
  - {at: 2, who: A, do: join}
  - {at: 3, who: A, do: sit}
  - {at: 4, who: A, do: leave}
  - {at: 5, who: A, do: attack, target: M, refused: not_joined}
expect:
  - {state: {who: M, mode: idle, hp: 100}}
  - {state: {who: A, x: 5, sitting: yes}, from: 3, by: 3.95}
  - {happens: {who: A, event: remove, why: left}, at: 4}
