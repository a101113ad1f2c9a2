about: Stealth halves the range of one, and not of one that detects as much.
seconds: 6
field: [40, 10]
settings: {fade_in: 2}
statuses: [{id: sly, duration: 60, stealth: 50%}]
skills: [{id: sneak, aim: self, status: sly}]
monsters:
  - {id: dull, hp: 100, wander: 0, temperament: aggressive, sight: 10}
  - {id: keen, base: dull, detection: 50%}
spawns: {D: {monster: dull, at: [13, 5]}, K: {monster: keen, at: [27, 5]}}
players: {A: {at: [20, 5]}}
steps: [{at: 0.1, who: A, do: use, skill: sneak}]
expect:
  - {never: {who: D, event: chase}}
  - {state: {who: D, why_calm: stealth}, at: 4}
  - {happens: {who: K, event: chase}}
