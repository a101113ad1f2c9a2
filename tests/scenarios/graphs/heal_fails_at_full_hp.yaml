about: Heal casts until HP is full, and then fails.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
skills:
  - {id: mend, aim: self, heal: 50, delay_before_atk: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      selector: [{heal: mend}, [{say: 1}, stand]]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 70}
expect:
  - {happens: {who: M, event: heal}, times: 2}
  - {happens: {event: say, line: 1}, from: 2, by: 2.3}
  - {state: {who: M, hp: 100}, from: 2.3, by: 4}
