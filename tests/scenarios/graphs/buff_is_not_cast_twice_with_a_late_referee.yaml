about: A buff is not cast again while the referee has yet to rule on it.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
statuses:
  - {id: hard, effect: damage_taken, factor: 50%, duration: 3}
skills:
  - {id: harden, aim: self, status: hard, delay_before_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: {selector: [{buff: harden}, stand]}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 0.5, do: referee_late, delay: 0.6}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: cast}, times: 1}
