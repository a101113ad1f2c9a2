about: Each repeated stun lasts half as long, whichever skill brings it, until 15 s after the last; a root is counted apart.
seconds: 27
map: |
  .MA.
statuses:
  - {id: dazed, effect: stun, duration: 4}
  - {id: shocked, effect: stun, duration: 4}
  - {id: snared, effect: root, duration: 4}
skills:
  - {id: stone, range: 10, status: dazed}
  - {id: spark, range: 10, status: shocked}
  - {id: net, range: 10, status: snared}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: stone, target: M}
  - {at: 6, who: A, do: use, skill: spark, target: M}
  - {at: 9, who: A, do: use, skill: stone, target: M}
  - {at: 11, who: A, do: use, skill: net, target: M}
  - {at: 25.5, who: A, do: use, skill: stone, target: M}
expect:
  - order:
      - {who: M, event: status, status: dazed, duration: 4}
      - {who: M, event: status, status: shocked, duration: 2}
      - {who: M, event: status, status: dazed, duration: 1}
      - {who: M, event: status, status: snared, duration: 4}
      - {who: M, event: status, status: dazed, duration: 4}
