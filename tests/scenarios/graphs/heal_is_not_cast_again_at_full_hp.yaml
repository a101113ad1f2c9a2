about: A repeating heal with no recovery is cast once if once is enough.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
skills:
  - {id: mend, aim: self, heal: 50, delay_before_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: {selector: [{heal: mend}, stand]}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 30}
expect:
  - {happens: {event: cast}, times: 1}
