about: A monster immune to stuns takes the damage but not the stun, and can still be rooted.
seconds: 3
map: |
  .MA.
settings: {block_rate: 0%}
statuses:
  - {id: dazed, effect: stun}
  - {id: snared, effect: root}
skills:
  - {id: bash, damage: 5, status: dazed}
  - {id: net, range: 10, status: snared}
monsters:
  - {id: golem, hp: 100, wander: 0, immune: [stun, fear]}
spawns:
  M: {monster: golem}
players:
  A: {}
steps:
  - {at: 1, who: A, do: use, skill: bash, target: M}
  - {at: 2, who: A, do: use, skill: net, target: M}
expect:
  - {never: {who: M, event: status, status: dazed}}
  - {happens: {who: M, event: hit, target: A}, by: 2}
  - {state: {who: M, hp: 95, status: snared}, at: 2.5}
