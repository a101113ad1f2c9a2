about: With hits_extend_leash, a monster fights on beyond its home range until 5 s after the last hit.
settings: {hits_extend_leash: yes}
seconds: 12
field: [30, 4]
monsters:
  - {id: ogre, hp: 100, wander: 0, home_range: 10}
spawns:
  M: {monster: ogre, at: [2, 2]}
players:
  A: {at: [20, 2]}
steps:
  - {at: 1, every: 1, until: 6, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {event: go_home}, by: 10.95}
  - {happens: {who: M, event: go_home, reason: too_far_from_home}, from: 11, by: 11.3}
