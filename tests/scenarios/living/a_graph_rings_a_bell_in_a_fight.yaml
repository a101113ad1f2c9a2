about: It runs to the nearest bell, rings it for its time, and then fights.
seconds: 12
field: [40, 10]
settings: {fade_in: 0}
markers: {near: {set: bells, at: [16, 5], slots: 1}, far: {set: bells, at: [35, 5], slots: 1}}
graphs:
  ringer: {do: {sequence: [{occupy: bells, duration: 2}, fight]}}
monsters: [{id: man, hp: 100, wander: 0, graph: ringer}]
rules: [{monster: man, action: emote, conditions: "used:bells", emote: ring}]
spawns: {M: {monster: man, at: [10, 5]}}
players: {A: {at: [8, 5]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 1}]
expect:
  - {state: {who: M, holds: "using:near", note: occupies near}, at: 3.5}
  - {order: [{event: occupy, thing: near}, {event: emoted, emote: ring}], gap: [3.3, 4]}
  - {happens: {who: M, event: hit, target: A}, from: 4}
