about: A monster lists a healer who is within the range of healing threat, and not one beyond it.
seconds: 5
tick_rates: [10, 20, 60]
field: [60, 10]
settings: {fade_in: 0, heal_threat_range: 20}
monsters:
  - {id: ogre, wander: 0, hp: 1000, damage: 100}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [6, 5]}
  B: {at: [24, 5]}
  C: {at: [27, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: B, do: heal, target: A, amount: 10}
  - {at: 3, who: C, do: heal, target: A, amount: 10}
expect:
  - {state: {who: B, in_combat: yes}, from: 3.2}
  - {state: {who: C, in_combat: no}}
