about: A graph runs to its clue, and a rule passes the suspicion on.
seconds: 8
map: |
  ....................
  .A...#......M.....K.
  ....................
settings: {fade_in: 0}
skills: [{id: shout, aim: self, noise: 13}]
graphs:
  dog: {runs: always, do: {selector: [{if: heard, abort: lower_priority, sequence: [{signal: alarm}, {move_to: clue}]}, stand]}}
monsters:
  - {id: dog, hp: 100, graph: dog, hearing: 1}
  - {id: man, hp: 100, wander: 0}
rules: [{monster: man, action: suspect, conditions: "signal:alarm", arguments: to = event}]
spawns: {M: {monster: dog}, K: {monster: man}}
players: {A: {}}
steps: [{at: 1, who: A, do: use, skill: shout}]
expect:
  - {state: {who: M, x: [0, 3]}, at: 6}
  - {happens: {who: K, event: suspect, x: [12, 13]}}
