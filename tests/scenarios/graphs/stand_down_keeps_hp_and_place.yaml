about: Standing down ends the fight where the monster is, with its HP, state and variables.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    runs: always
    variables: {n: 0}
    do:
      states:
        watch: {do: stand, next: [{to: leave, if: in_fight}]}
        leave: {do: [{set: {n: 1}}, {move_to: [10, 14]}, stand_down, stand]}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 30}
expect:
  - {happens: {who: M, event: stand_down}, from: 2, by: 2.2}
  - {state: {who: M, mode: idle, hp: 70, listed: 0, in_state: leave, z: [13.9, 14.1], variable: n, is: 1}, from: 2.3, by: 5}
  - {never: {event: go_home}}
  - {state: {who: A, in_combat: no}, from: 2.3}
