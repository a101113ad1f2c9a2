about: The node after a skill with no recovery sees the status that the skill gave.
seconds: 3
field: [40, 20]
settings: {fade_in: 0}
statuses:
  - {id: hard, effect: damage_taken, factor: 50%, duration: 3}
skills:
  - {id: harden, aim: self, status: hard, delay_before_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: [{buff: harden}, {check: "has_status:hard"}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: finish, result: success}, from: 1.5, by: 1.65}
