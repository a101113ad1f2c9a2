about: It walks to the nearest marker of a set, and blinks to the farthest.
seconds: 8
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
markers:
  north: {at: [30, 22], set: posts}
  south: {at: [30, 45], set: posts}
picks:
  - {id: near_post, source: markers, markers: posts, rank: it.distance, take: lowest}
  - {id: far_post, source: markers, markers: posts, rank: it.distance}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, graph: posts}
graphs:
  posts:
    do: [{move_to: near_post}, {stand: 1}, {blink: far_post}, {stand: 20}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
expect:
  - {state: {who: M, distance: [0, 1], to: north}, at: 3.5}
  - {state: {who: M, distance: 0, to: south, mode: fighting}, at: 5}
