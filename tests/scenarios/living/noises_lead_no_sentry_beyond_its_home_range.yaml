about: Whatever its chase rule is.
seconds: 40
field: [80, 10]
settings: {fade_in: 0}
skills: [{id: whistle, aim: self, noise: 60}]
monsters: [{id: m, hp: 100, wander: 0, hearing: 10, chase: target_distance, home_range: 10, wander_speed: 4}]
spawns: {M: {monster: m, at: [10, 5]}}
players: {A: {at: [45, 5]}}
steps: [{at: 1, who: A, do: use, skill: whistle},{at: 10, who: A, do: move, to: [75,5]},{at: 15.5, who: A, do: use, skill: whistle}]
expect:
  - {state: {who: M, x: [0,21]}}
