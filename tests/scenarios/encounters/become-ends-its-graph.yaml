about: "It casts once, and then changes form."
seconds: 4
skills: [{id: boom, aim: self, area: 10, damage: 100}]
monsters: [{id: boss, hp: 1000, damage: 1, wander: 0, graph: g}, {id: two, hp: 1000}]
graphs:
  g:
    do: [{skill: boom}, {become: two}]
players: {A: {at: [21, 20]}}
steps: [{at: 1, who: all, do: hit, target: M, amount: 200}]
expect:
  - {happens: {event: hit, skill: boom}, times: 1}
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
spawns: {M: {monster: boss, at: [20, 20]}}
