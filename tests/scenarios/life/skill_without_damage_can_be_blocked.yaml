about: Any skill but a stab can be blocked, one that only stuns included.
seconds: 2
map: |
  .AM.
settings: {block_rate: 100%}
statuses:
  - {id: dazed, effect: stun}
skills:
  - {id: stone, range: 10, status: dazed}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: stone, target: M}
expect:
  - {happens: {event: hit, target: M, outcome: block}}
