about: With `kin_join_fleeing`, a monster that runs to its kin for help brings them into the fight.
seconds: 14
tick_rates: [10, 20, 60]
field: [50, 20]
settings: {fade_in: 0, kin_join_fleeing: yes}
monsters:
  - {id: kobold, hp: 100, wander: 0, kin_response: yes, temperament: aggressive, sight: 6}
rules:
  - {monster: kobold, action: flee, hp_below: 30%}
spawns:
  M: {monster: kobold, at: [10, 10]}
  K: {monster: kobold, at: [26, 10]}
players:
  A: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 75}
expect:
  - {state: {who: M, distance: [0, 3], to: K}, at: 6}
  - {happens: {who: K, event: chase, target: A}}
