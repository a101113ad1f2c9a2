about: A taunt from beyond its home range does not draw a monster off the player beside it.
seconds: 8
tick_rates: [10, 20, 60]
field: [60, 10]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: jeer, range: 50, threat_effect: taunt}
monsters:
  - {id: ogre, wander: 0, hp: 1000, home_range: 15}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [6, 5]}
  B: {at: [40, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: B, do: use, skill: jeer, target: M}
expect:
  - {state: {who: M, listed: 2}, at: 4}
  - {never: {who: M, event: chase, target: B}}
