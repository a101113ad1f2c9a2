about: Killing a monster with one blow still brings its kin and its group.
seconds: 3
field: [40, 20]
seeds: 5
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 100, wander: 0, kin_response: yes}
  - {id: ant, hp: 100, wander: 0, grouping: group}
spawns:
  M: {monster: wolf, at: [5, 5]}
  K: {monster: wolf, at: [9, 5]}
  G: {monster: ant, at: [15, 12], count: 2, radius: 1}
players:
  A: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, who: A, do: hit, target: G.1, amount: 100}
expect:
  - {happens: {who: K, event: chase, target: A, reason: kin_attacked}, from: 1, by: 1.6}
  - {happens: {who: G.2, event: chase, target: A, reason: group_engaged}, from: 1, by: 1.6}
