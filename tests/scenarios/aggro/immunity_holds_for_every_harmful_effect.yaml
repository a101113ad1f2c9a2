about: Sleep, root, silence, fear, slow, poison and stat changes each take hold on an ogre, and not on a golem that is immune to them.
seconds: 6
field: [20, 10]
settings: {block_rate: 0%}
statuses:
  - {id: sleep, effect: sleep, duration: 0.2}
  - {id: root, effect: root, duration: 0.2}
  - {id: silence, effect: silence, duration: 0.2}
  - {id: fear, effect: fear, duration: 0.2}
  - {id: slow, effect: slow, factor: 50%, duration: 0.2}
  - {id: damage_over_time, effect: damage_over_time, amount: 1, duration: 0.2}
  - {id: damage_dealt, effect: damage_dealt, factor: 50%, duration: 0.2}
  - {id: damage_taken, effect: damage_taken, factor: 200%, duration: 0.2}
skills:
  - {id: sleep, range: 20, area: 20, damage: 1, status: sleep}
  - {id: root, range: 20, area: 20, damage: 1, status: root}
  - {id: silence, range: 20, area: 20, damage: 1, status: silence}
  - {id: fear, range: 20, area: 20, damage: 1, status: fear}
  - {id: slow, range: 20, area: 20, damage: 1, status: slow}
  - {id: damage_over_time, range: 20, area: 20, damage: 1, status: damage_over_time}
  - {id: damage_dealt, range: 20, area: 20, damage: 1, status: damage_dealt}
  - {id: damage_taken, range: 20, area: 20, damage: 1, status: damage_taken}
monsters:
  - {id: ogre, hp: 100, wander: 0}
  - {id: golem, hp: 100, wander: 0, immune: [sleep, root, silence, fear, slow, damage_over_time, damage_dealt, damage_taken]}
spawns:
  M: {monster: ogre, at: [10, 5]}
  G: {monster: golem, at: [8, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: use, skill: sleep, target: G}
  - {at: 1.5, who: A, do: use, skill: root, target: G}
  - {at: 2, who: A, do: use, skill: silence, target: G}
  - {at: 2.5, who: A, do: use, skill: fear, target: G}
  - {at: 3, who: A, do: use, skill: slow, target: G}
  - {at: 3.5, who: A, do: use, skill: damage_over_time, target: G}
  - {at: 4, who: A, do: use, skill: damage_dealt, target: G}
  - {at: 4.5, who: A, do: use, skill: damage_taken, target: G}
expect:
  - {happens: {who: M, event: status}, times: 8}
  - {never: {who: G, event: status}}
  - {state: {who: G, hp: 92}, at: 5.5}
