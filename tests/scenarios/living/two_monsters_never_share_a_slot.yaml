about: The second waits for the bench, and gets it when a fight takes the first away.
seconds: 20
field: [40, 10]
settings: {fade_in: 0}
markers: {bench: {at: [10, 5], slots: 1}}
monsters: [{id: man, hp: 100, wander: 0}]
rules: [{monster: man, action: occupy, fires: when_calm, cooldown: 1, arguments: thing = bench}]
spawns: {M: {monster: man, at: [8, 5]}, K: {monster: man, at: [14, 5]}}
players: {A: {at: [25, 5]}}
steps:
  - {at: 8, who: A, do: hit, target: K, amount: 1}
  - {at: 8, who: A, do: hit, target: M, amount: 1}
  - {at: 9, do: hit, target: M, amount: 100}
expect:
  - {happens: {event: occupy}, by: 8, times: 1}
  - {state: {who: man, holds: "free_slots:bench == 0"}, from: 1, by: 7.9}
  - {state: {who: K, holds: "free_slots:bench == 1"}, from: 8.3}
