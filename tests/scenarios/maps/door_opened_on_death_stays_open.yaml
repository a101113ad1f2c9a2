about: A door that a monster opens by dying stays open after its corpse has gone and it has respawned.
seconds: 10
map: |
  ..D.AM.
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 5000, wander: 0}
rules:
  - {monster: wolf, action: open_door, door: D, conditions: on_death}
objects:
  D: {kind: door, locked: yes}
spawns:
  M: {monster: wolf, regen_time: 1, regen_spread: 0}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 5000}
expect:
  - {state: {closed: D}, by: 1.9}
  - {state: {open: D}, from: 2.1}
  - {happens: {who: M, event: spawn}, from: 7.9, by: 8.2}
