about: A monster that waits for a cooldown does not go from rack to rack.
seconds: 38
field: [60, 20]
settings: {fade_in: 0, block_rate: 0%}
markers: {racks: {at: [14, 10], slots: 1}, woodpile: {at: [30, 10], slots: 1}}
skills: [{id: bind_wounds, aim: self, heal: 25, cooldown: 30, delay_before_atk: 3}]
graphs:
  orc:
    variables: {armed: no}
    do: {goals: [{name: stay alive, want: hp > 40%, priority: 2}, {name: win, want: target.hp == 0}], steps: [{name: take a spear, occupy: racks, duration: 1, effects: {armed: yes}}, {name: take a cudgel, occupy: woodpile, duration: 1, effects: {armed: yes}, cost: 12}, {heal: bind_wounds}, {if: armed, fight: , effects: {target.hp: 0}}], otherwise: fight}
monsters: [{id: orc, hp: 100, wander: 0, graph: orc, chase: to_the_end}]
spawns: {M: {monster: orc, at: [10, 10]}}
players: {A: {at: [8, 10], hp: 1000}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 8, who: A, do: hit, target: M, amount: 90}
expect:
  - {never: {event: occupy}, from: 8}
  - {happens: {who: M, event: hit}, from: 12}
