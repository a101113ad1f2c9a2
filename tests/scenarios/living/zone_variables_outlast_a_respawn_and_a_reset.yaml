about: A graph counts into a variable of the zone, which no death undoes.
seconds: 12
field: [20, 10]
settings: {fade_in: 0, corpse_time: 1}
zone_variables: [{id: lives}]
graphs:
  count: {runs: always, do: {sequence: [{set: {zone.lives: zone.lives + 1}}, stand]}}
monsters: [{id: rat, hp: 100, graph: count}]
spawns: {M: {monster: rat, at: [10, 5], regen_time: 1, regen_spread: 0}}
players: {A: {at: [1, 5]}}
steps: [{at: 1, every: 4, until: 5, who: A, do: hit, target: M, amount: 100}]
expect:
  - {state: {holds: zone.lives == 3}, from: 8}
  - {happens: {who: M, event: set, variable: zone.lives, value: 3}, times: 1}
