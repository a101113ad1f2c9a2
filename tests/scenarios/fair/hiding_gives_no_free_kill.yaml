about: A player who poisons a monster, hides, and shows for a moment every few seconds cannot kill it without being struck.
seconds: 40
tick_rates: [10, 20, 60]
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: veiled, effect: hidden, duration: 4}
  - {id: venom, effect: damage_over_time, amount: 10, duration: 60}
skills:
  - {id: vanish, aim: self, status: veiled}
  - {id: sting, range: 30, status: venom}
monsters:
  - {id: ogre, hp: 300, wander: 0}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [35, 10]}
steps:
  - {at: 1, who: A, do: use, skill: sting, target: M}
  - {at: 1.2, every: 5, who: A, do: use, skill: vanish}
expect:
  - {never: {who: M, event: death}}
