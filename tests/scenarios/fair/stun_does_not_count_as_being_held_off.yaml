about: A monster that is stunned for longer than its patience, and hurt all the while, fights on afterwards.
seconds: 16
tick_rates: [10, 20, 60]
field: [40, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: stunned, effect: stun, duration: 9}
skills:
  - {id: stun, range: 40, status: stunned}
monsters:
  - {id: ogre, wander: 0, hp: 1000}
spawns:
  M: {monster: ogre, at: [5, 5]}
players:
  A: {at: [20, 5]}
steps:
  - {at: 1, who: A, do: use, skill: stun, target: M}
  - {at: 1, every: 1, who: A, do: hit, target: M, amount: 10}
expect:
  - {never: {who: M, event: go_home}}
  - {happens: {who: M, event: hit, outcome: hit}}
