about: A walk stops for a root, and then goes on to its end.
seconds: 7
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: snared, effect: root, duration: 2}
skills:
  - {id: snare, range: 30, status: snared}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: {move_to: [22, 10]}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: snare, target: M}
expect:
  - {state: {who: M, moving: no, x: [13.7, 14.4]}, from: 2.1, by: 3.9}
  - {happens: {event: finish, result: success}, from: 5.9, by: 6.2}
