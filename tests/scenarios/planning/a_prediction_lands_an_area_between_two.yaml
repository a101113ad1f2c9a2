about: Neither of the two, nor its own target, is where the area takes in most.
seconds: 4
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: blast, range: 30, area: 2, telegraph: yes, delay_before_atk: 1, damage: 9, cooldown: 9}]
graphs:
  mage: {do: {predict: [{skill: blast, at: chosen}], outcome: expected_hits, at_least: 2, otherwise: stand}}
monsters: [{id: mage, hp: 1000, wander: 0, graph: mage}]
spawns: {M: {monster: mage, at: [10, 10]}}
players: {A: {at: [12, 10]}, B: {at: [20, 8.5]}, C: {at: [20, 11.5]}}
steps:
  - {at: 0.5, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: all, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rival: "its outcome would be 1, short of 2"}, at: 1}
  - {happens: {event: hit, skill: blast, target: B}}
  - {happens: {event: hit, skill: blast, target: C}}
  - {happens: {event: cast}, from: 2, times: 1}
