about: A command from a player's earlier life is refused, and a hit from that life earns the new one no threat.
seconds: 7
field: [30, 9]
settings: {fade_in: 0, revive_time: 1}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, do: hit, target: A, amount: 1000}
  - {at: 3, who: A@1, do: move, to: [9, 4], refused: not_your_entity}
  - {at: 4, who: A@1, do: hit, target: M, amount: 10}
  - {at: 5, who: A, do: move, to: [3, 0.5]}
expect:
  - {state: {who: A, moving: no}, by: 4.95}
  - {state: {who: M, listed: 0}}
  - {state: {who: A, x: 3}, from: 6}
