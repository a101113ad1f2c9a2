about: A stun in the middle of a flight takes nothing from its length.
seconds: 14
tick_rates: [10, 20, 60]
field: [80, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: stunned, effect: stun, duration: 3}
skills:
  - {id: stun, range: 40, status: stunned}
monsters:
  - {id: ogre, wander: 0, hp: 100}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
rules:
  - {monster: ogre, action: flee, hp_below: 30%}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 75}
  - {at: 2, who: A, do: use, skill: stun, target: M}
expect:
  - {state: {who: M, mode: fleeing, moving: yes}, from: 5.3, by: 6}
  - {happens: {who: M, event: fight_on, reason: flight_over}, from: 10.7, by: 11.3}
