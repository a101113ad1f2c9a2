about: It sees ahead and not behind, but a blow from behind starts the fight.
seconds: 6
field: [40, 10]
settings: {fade_in: 0}
monsters: [{id: sentry, hp: 100, wander: 0, temperament: aggressive, sight: 10, sight_arc: 90}]
spawns: {M: {monster: sentry, at: [20, 5], facing: 0}}
players: {A: {at: [18, 5]}}
steps: [{at: 3, who: A, do: hit, target: M, amount: 1}]
expect:
  - {state: {who: M, why_calm: outside its cone of 90 degrees}, at: 2}
  - {never: {event: chase}, by: 2.9}
  - {happens: {who: M, event: hit, target: A}}
