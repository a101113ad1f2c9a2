about: A rooted kiter shoots an enemy inside its keep-distance, and backs off once the root ends.
seconds: 7
field: [40, 20]
settings: {block_rate: 0}
statuses:
  - {id: snared, effect: root, duration: 4}
skills:
  - {id: snare, range: 10, status: snared}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged_kite}
spawns:
  M: {monster: archer, at: [15, 10]}
players:
  A: {at: [13, 10]}
steps:
  - {at: 1, who: A, do: use, skill: snare, target: M}
expect:
  - {never: {who: M, event: back_off}, by: 4.95}
  - {happens: {who: M, event: hit, target: A}, by: 5, times: 3}
  - {happens: {who: M, event: back_off}, from: 5, by: 6}
