about: Its flight and its way home go by its own floor.
seconds: 30
map: |
  ...~~~~~~........#...
  AM.~~~~~~........#...
  ...~~~~~~........#...
settings: {fade_in: 0}
movements: [{id: wings, can: fly}]
monsters: [{id: bat, hp: 100, wander: 0, movement: wings}]
rules: [{monster: bat, action: flee, hp_below: 90%, duration: 4}]
spawns: {M: {monster: bat}}
players: {A: {}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 50}]
expect:
  - {state: {who: M, x: [9, 17]}, at: 4.5}
  - {happens: {who: M, event: hit, target: A}, from: 5}
