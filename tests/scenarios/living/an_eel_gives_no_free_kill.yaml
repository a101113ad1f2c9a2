about: Shot from the bank, it gives up and is whole again.
seconds: 60
map: |
  ~~~~~~..........
  ~~~~~~........A.
  ~~~~~~..........
settings: {fade_in: 0}
movements: [{id: fins, can: swim}]
terrain: {pond: {kind: water, at: [3, 1.5], width: 6, depth: 3}}
monsters: [{id: eel, hp: 300, movement: fins}]
spawns: {M: {monster: eel, at: [2, 1.5]}}
players: {A: {}}
steps: [{at: 1, every: 1, who: A, do: hit, target: M, amount: 10}]
expect:
  - {state: {who: M, x: [0, 6]}}
  - {never: {event: death}}
