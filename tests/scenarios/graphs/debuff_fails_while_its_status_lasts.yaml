about: A debuff is cast again only once its status has ended.
seconds: 6
field: [40, 20]
settings: {fade_in: 0}
statuses:
  - {id: weak, effect: damage_dealt, factor: 50%, duration: 3}
skills:
  - {id: curse, range: 20, status: weak, delay_before_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      selector: [{debuff: curse}, {stand: 0.1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: A, event: status, status: weak}, times: 2}
  - {order: [{event: status_end}, {event: cast}], gap: [0, 0.2]}
