about: Four seconds out of reach are forgotten when the enemy comes back, and five in a row reset the monster despite hits.
seconds: 12
tick_rates: [10, 20, 60]
map: |
  .Mx~~~A.
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, every: 1, until: 10, who: A, do: hit, target: M, amount: 1}
  - {at: 5, who: A, do: teleport, to: x}
  - {at: 6, who: A, do: teleport, to: A}
expect:
  - {never: {event: go_home}, by: 10.7}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 10.8, by: 11.3}
