about: An attack on a follower engages its whole group, but not another group of that type or monsters that live alone.
seconds: 4
field: [30, 20]
settings: {fade_in: 0}
monsters:
  - {id: ant, hp: 100, wander: 0, grouping: group}
  - {id: beetle, hp: 100, wander: 0, grouping: alone}
spawns:
  G: {monster: ant, at: [12, 10], count: 3, radius: 1}
  H: {monster: ant, at: [15, 10], count: 2, radius: 1}
  L: {monster: beetle, at: [12, 13], count: 2, radius: 1}
players:
  A: {at: [8, 10]}
steps:
  - {at: 1, who: A, do: hit, target: G.2, amount: 1}
  - {at: 1, who: A, do: hit, target: L.1, amount: 1}
expect:
  - {happens: {who: G, event: chase, target: A, reason: group_engaged}, from: 1, by: 1.2, times: 2}
  - {state: {who: G, mode: fighting, target: A}, from: 1.2}
  - {state: {who: H, mode: idle}}
  - {state: {who: L.2, mode: idle}}
