about: Of three players of one level, the two nearest tie again, and the one with the lower id is picked.
seconds: 2
field: [30, 30]
seeds: 5
settings: {fade_in: 1}
monsters:
  - {id: wolf, hp: 100, wander: 0, temperament: aggressive, sight: 12, first_target: [lowest_level]}
spawns:
  M: {monster: wolf, at: [15, 15]}
players:
  A: {at: [15, 22]}
  B: {at: [20, 15], absent: true}
  C: {at: [10, 15], absent: true}
steps:
  - {at: 0.2, who: B, do: join}
  - {at: 0.4, who: C, do: join}
expect:
  - {happens: {who: M, event: chase, target: B, reason: noticed}}
