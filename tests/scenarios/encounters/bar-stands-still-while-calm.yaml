about: "A bar that starts empty is empty at the pull."
seconds: 7
resources: [{id: heat, start: 0%, regen: 50, regen_when_calm: no}]
skills: [{id: vent, aim: self, area: 10, damage: 10, costs: heat = 100}]
monsters: [{id: boss, hp: 1000, damage: 1, wander: 0, resources: heat, skills: vent}]
players: {A: {at: [21, 20]}}
steps: [{at: 4, who: all, do: hit, target: M, amount: 200}]
expect:
  - {never: {event: hit, skill: vent}, by: 5.5}
  - {happens: {event: hit, skill: vent}, from: 6, by: 6.4}
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
spawns: {M: {monster: boss, at: [20, 20]}}
