about: A frightened monster runs towards the edge of an upper floor, and stays on that floor.
seconds: 5
level: levels/storeys.obj
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: afraid, effect: fear, duration: 3}
skills:
  - {id: scare, range: 5, status: afraid}
monsters:
  - {id: wolf, hp: 100, wander: 0}
spawns:
  M: {monster: wolf, at: [8, 4, 9]}
players:
  A: {at: [6, 4, 9]}
steps:
  - {at: 1, who: A, do: use, skill: scare, target: M}
expect:
  - {state: {who: M, status: afraid, distance: [4.5, 20], to: A}, from: 2.5, by: 3.9}
  - {state: {who: M, x: [0, 12], y: [3.85, 4.25]}}
