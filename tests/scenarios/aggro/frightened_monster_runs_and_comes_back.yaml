about: Fear sends a monster away from its source, even past its home range, and it comes back to fight without a reset.
seconds: 10
field: [40, 20]
statuses:
  - {id: afraid, effect: fear, duration: 3}
skills:
  - {id: howl, range: 10, status: afraid}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0, home_range: 5}
spawns:
  M: {monster: ogre, at: [11, 10]}
players:
  A: {at: [10, 10]}
steps:
  - {at: 1, who: A, do: use, skill: howl, target: M}
expect:
  - {state: {who: M, to: A, distance: [8, 14]}, at: 4}
  - {never: {who: M, event: swing}, by: 4}
  - {happens: {who: M, event: hit, target: A}, from: 4}
  - {never: {event: go_home}}
