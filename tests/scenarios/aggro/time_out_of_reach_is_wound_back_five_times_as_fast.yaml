about: For a monster that is unhurt after 4 s out of reach, 0.4 s within reach but unstruck winds the clock back by 2 s, so the reset comes 3 s later.
seconds: 11
tick_rates: [10, 20, 60]
map: |
  x...........M~~~A.
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 0}
  - {at: 5, who: A, do: teleport, to: x}
  - {at: 5.4, who: A, do: teleport, to: A}
expect:
  - {never: {who: M, event: swing}}
  - {never: {event: go_home}, by: 8.1}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 8.1, by: 8.7}
