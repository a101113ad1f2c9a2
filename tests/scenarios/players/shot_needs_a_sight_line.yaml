about: A shot through a wall is refused and costs no cooldown, and one over a gap lands.
seconds: 3
map: |
  ..#..~..
  A.#M.~.X
  ..#..~..
skills:
  - {id: shoot, delivery: shot, range: 10, damage: 30, cooldown: 60}
monsters:
  - {id: ogre, hp: 100, wander: 0}
settings: {block_rate: 0%}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: shoot, target: M, refused: no_sight_line}
  - {at: 1.5, who: A, do: teleport, to: X}
  - {at: 2, who: A, do: use, skill: shoot, target: M}
expect:
  - {state: {who: M, mode: idle, hp: 100}, by: 1.95}
  - {state: {who: M, hp: 70}, from: 2.1}
