about: Two players out of reach who trade top threat every 3 s get a reset after 5 s, as one would.
seconds: 8
map: |
  ~~~~~.........~~~~~~~~~~
  ~~A~~....M....~~~~~~~B~~
  ~~~~~.........~~~~~~~~~~
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 1000, wander: 0}
spawns:
  M: {monster: wolf}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 2.5, who: B, do: hit, target: M, amount: 30}
  - {at: 5.5, who: A, do: hit, target: M, amount: 90}
expect:
  - {state: {who: M, target: B}, from: 3, by: 5.4}
  - {state: {who: M, target: A}, at: 5.85}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 5.9, by: 6.3}
  - {state: {who: M, mode: idle, hp: 1000}, at: 8}
