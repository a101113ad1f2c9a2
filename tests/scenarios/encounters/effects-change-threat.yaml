about: A knock-away takes half of the tank's threat, and a player's jeer adds to theirs.
seconds: 5
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills: [{id: knock, range: 5, effects: drop_threat(50)}, {id: jeer, range: 30, effects: threat(300)}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: skill, skill: knock, first_delay: 1, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [36, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 4, who: P, do: use, skill: jeer, target: M}
expect:
  - {state: {who: M, threat: 50, of: T}, at: 3.5}
  - {state: {who: M, threat: 300, of: P, target: P}, at: 4.5}
