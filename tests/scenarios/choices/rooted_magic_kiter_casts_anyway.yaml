about: A rooted kiting caster casts at an enemy inside its keep-distance, and backs off once the root ends.
seconds: 7
field: [30, 10]
settings: {block_rate: 0%}
statuses:
  - {id: snared, effect: root, duration: 4}
skills:
  - {id: net, damage: 1, status: snared}
monsters:
  - {id: ogre, hp: 100, wander: 0, style: magic_kite}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
steps:
  - {at: 1, who: A, do: use, skill: net, target: M}
expect:
  - {happens: {who: M, event: hit, target: A}, by: 4.9, times: 3}
  - {never: {who: M, event: back_off}, by: 4.9}
  - {happens: {who: M, event: back_off}, from: 5}
