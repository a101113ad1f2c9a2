about: A monster that cannot hit back teleports, keeps its wounds, and is at home where it lands.
seconds: 12
seeds: 10
map: |
  ........~~......
  ...M....~~..A...
  ........~~......
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: orc, hp: 1000, wander: 0}
rules:
  - {monster: orc, action: teleport, conditions: cannot_reach}
spawns:
  M: {monster: orc, at: M}
players:
  A: {at: A}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
expect:
  - {happens: {who: M, event: teleport, reason: cannot_reach}, from: 1, by: 1.1}
  - {happens: {who: M, event: teleported, x: [0, 8]}, times: 1}
  - {state: {who: M, mode: idle, hp: 900, moving: no}, from: 1.2}
  - {state: {who: A, in_combat: no}, from: 1.2}
