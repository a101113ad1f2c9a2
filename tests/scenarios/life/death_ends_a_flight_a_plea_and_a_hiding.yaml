about: Monsters killed while they flee, beg or hide die there, and do not fight on or go home when that time is up.
seconds: 10
field: [60, 20]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: hare, hp: 100, wander: 0}
  - {id: goblin, hp: 100, wander: 0}
  - {id: shade, hp: 100, wander: 0}
rules:
  - {monster: hare, action: flee, hp_below: 50%, duration: 3}
  - {monster: goblin, action: beg, hp_below: 50%, line: roar, duration: 3}
  - {monster: shade, action: hide, hp_below: 50%, duration: 3}
spawns:
  F: {monster: hare, at: [21, 10]}
  G: {monster: goblin, at: [20, 11]}
  H: {monster: shade, at: [19, 10]}
players:
  A: {at: [20, 10]}
steps:
  - {at: 1, every: 1, until: 2, who: A, do: hit, target: F, amount: 50}
  - {at: 1, every: 1, until: 2, who: A, do: hit, target: G, amount: 50}
  - {at: 1, every: 1, until: 2, who: A, do: hit, target: H, amount: 50}
expect:
  - {state: {who: F, mode: fleeing, moving: yes}, at: 1.9}
  - {state: {who: G, mode: begging}, at: 1.9}
  - {state: {who: H, hidden: yes}, at: 1.9}
  - {state: {who: F, mode: dead, moving: no}, from: 2.1, by: 6.9}
  - {state: {who: H, mode: dead, moving: no, hidden: no}, from: 2.1, by: 6.9}
  - {happens: {event: death, credit: A, motion: 50_die}, times: 3}
  - {happens: {event: remove, why: corpse}, from: 7, by: 7.1, times: 3}
  - {never: {event: fight_on}}
  - {never: {event: go_home}}
