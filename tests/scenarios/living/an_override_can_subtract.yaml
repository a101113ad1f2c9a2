about: It takes the number off, and does not set it.
seconds: 2
field: [10,10]
monsters: [{id: m, hp: 1000, level: 30}]
spawns: {M: {monster: m, at: [5,5], overrides: "hp -= 100; level -= 2"}}
players: {A: {at: [1,1]}}
expect:
  - {state: {who: M, holds: max_hp == 900 and level == 28}, at: 1}
