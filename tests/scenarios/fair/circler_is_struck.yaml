about: A monster that is faster than a player who runs round it in circles lands most of its blows.
seconds: 22
tick_rates: [10, 20, 60]
field: [30, 30]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 1000, speed: 8}
spawns:
  M: {monster: ogre, at: [15, 15]}
players:
  A: {at: [20, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, every: 6, who: A, do: move, to: [20, 20]}
  - {at: 2.5, every: 6, who: A, do: move, to: [10, 20]}
  - {at: 4, every: 6, who: A, do: move, to: [10, 10]}
  - {at: 5.5, every: 6, who: A, do: move, to: [20, 10]}
expect:
  - {happens: {who: M, event: hit, outcome: hit}, times: [10, 30]}
  - {happens: {who: M, event: hit, outcome: out_of_reach}, times: [0, 1]}
