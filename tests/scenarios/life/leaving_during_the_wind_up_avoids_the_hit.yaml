about: Damage is dealt at the end of the wind-up, so a player who is far away by then takes none.
seconds: 3
map: |
  .MA.........B.
monsters:
  - {id: ogre, hp: 100, wander: 0, delay_before_atk: 1}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.6, who: A, do: teleport, to: B}
expect:
  - {happens: {who: M, event: hit, target: A, outcome: out_of_reach}, times: 1}
  - {state: {who: A, hp: 1000}, from: 0.1}
