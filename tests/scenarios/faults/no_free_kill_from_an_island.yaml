about: A melee monster that is shot from an island resets after 5 s, however often it is hit.
seconds: 8
map: |
  ......~~~~~
  .M....~~A~~
  ......~~~~~
settings: {fade_in: 0}
classes:
  - {id: archer, hp: 100, range: 10}
monsters:
  - {id: wolf, hp: 100, wander: 0}
spawns:
  M: {monster: wolf}
players:
  A: {class: archer}
steps:
  - {at: 1, every: 1.2, until: 5.9, who: A, do: attack, target: M}
expect:
  - {state: {who: M, mode: fighting, hp: 50}, at: 5.85}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 5.9, by: 6.3}
  - {state: {who: M, mode: idle, hp: 100}, at: 8}
