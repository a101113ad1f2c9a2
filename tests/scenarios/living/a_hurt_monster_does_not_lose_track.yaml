about: Hiding after a blow ends in a reset, so nobody wears it down between searches.
seconds: 30
field: [80, 10]
settings: {fade_in: 0}
monsters: [{id: sentry, hp: 100, wander: 0, temperament: aggressive, sight: 5, loses_track: 1}]
spawns: {M: {monster: sentry, at: [10, 5]}}
players: {A: {at: [9, 5]}}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 2, who: A, do: teleport, to: [70, 5]}
expect:
  - {never: {event: stand_down}}
  - {state: {who: M, hp: 100, mode: idle}, at: 30}
