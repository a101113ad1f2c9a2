about: A buff is cast again only once its status has ended.
seconds: 6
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
    do:
      selector: [{buff: harden}, {stand: 0.1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: status, status: hard}, times: 2}
  - {order: [{event: status_end}, {event: cast}], gap: [0, 0.2]}
