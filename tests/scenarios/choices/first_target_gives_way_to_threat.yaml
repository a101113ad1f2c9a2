about: The first-target rule only opens the fight; a stronger player who deals damage then takes the monster.
seconds: 6
field: [30, 10]
settings: {fade_in: 0}
monsters:
  - {id: wolf, hp: 1000, wander: 0, temperament: aggressive, first_target: [lowest_level]}
spawns:
  M: {monster: wolf, at: [15, 5]}
players:
  A: {at: [10, 5], level: 1}
  B: {at: [17, 5], level: 9}
steps:
  - {at: 3, who: B, do: hit, target: M, amount: 50}
expect:
  - {state: {who: M, target: A}, from: 0.6, by: 2.9}
  - {state: {who: M, target: B}, from: 3.2}
