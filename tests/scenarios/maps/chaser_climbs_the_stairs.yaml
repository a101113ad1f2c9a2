about: A monster takes the stairs to a player on the gallery, and strikes only once it is up.
seconds: 8
content: ../../../config/world
level: the_ossuary
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
spawns:
  M: {monster: wolf, at: [12, 0, 6]}
players:
  A: {at: [22, 4.5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, x: [11, 18], y: [0.5, 4], z: [0, 3]}, at: 3.7}
  - {never: {who: M, event: swing}, by: 4.5}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, by: 6.5}
  - {state: {who: M, y: [4.35, 4.75], distance: [0.5, 1.5], to: A}, from: 6.5}
