about: A kiter at the end of a blind alley keeps shooting the player who blocks it.
seconds: 8
map: |
  ############
  ........A.M#
  ############
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged_kite}
spawns:
  M: {monster: archer}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {who: M, event: back_off}}
  - {happens: {who: M, event: hit, target: A}, times: 5}
