about: The viking's pattern 2 walks and strikes until half HP, and then runs in for four hacks and a rest.
seconds: 10
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: viking, at: [20, 15]}
players:
  A: {at: [25, 15]}
steps:
  - {at: 2.4, who: A, do: hit, target: M, amount: 119}
  - {at: 2.9, do: teleport, who: A, to: [31, 15]}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: move, motion: 01_walk, speed: 4}, from: 0, by: 0.3}
  - {state: {who: M, in_state: steady}, from: 0.3, by: 2.95}
  - {happens: {who: M, event: enter, state: berserk, from: steady}, from: 3, by: 3.15}
  - {happens: {event: say, line: 310}, from: 3, by: 3.1}
  - {order: [{who: M, event: cast, skill: frenzy}, {who: M, event: move, motion: 05_run, speed: 6}, {event: hit, skill: hack, amount: 10}]}
  - {happens: {event: hit, skill: hack}, by: 8, times: 4}
  - {never: {who: M, event: swing}, from: 6, by: 8.2}
  - {happens: {event: swing, skill: hack}, from: 8.2, by: 9}
