about: Poison takes its amount each second for its duration, as threat of its source, who is credited if it kills.
seconds: 7
tick_rates: [10, 20, 60]
map: |
  .MAN.
statuses:
  - {id: poisoned, effect: damage_over_time, amount: 10, duration: 4}
skills:
  - {id: fumes, range: 10, area: 5, status: poisoned}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
  - {id: rat, hp: 30, wander: 0}
spawns:
  M: {monster: ogre}
  N: {monster: rat}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: fumes, target: M}
expect:
  - {happens: {event: hit, target: M, skill: poisoned}, times: 4}
  - {state: {who: M, hp: 960, of: A, threat: 40, no_status: poisoned}, at: 7}
  - {happens: {who: N, event: death, credit: A}, at: 4}
