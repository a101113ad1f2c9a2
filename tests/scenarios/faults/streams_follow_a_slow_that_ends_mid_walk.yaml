about: A player who comes into view and one who reconnects both have a chasing monster where it is, as its slow ends.
seconds: 14
field: [120, 9]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: chilled, effect: slow, factor: 50%, duration: 4}
skills:
  - {id: chill, range: 40, status: chilled}
monsters:
  - {id: wolf, hp: 100, wander: 0, chase: to_the_end}
spawns:
  M: {monster: wolf, at: [5, 4]}
players:
  A: {at: [40, 4]}
  B: {at: [70, 4]}
  C: {at: [44, 4]}
# The invariants compare each player's stream with the server after every tick.
steps:
  - {at: 1, who: C, do: use, skill: chill, target: M}
  - {at: 1, who: B, do: move, to: [40, 6]}
  - {at: 3, who: A, do: leave}
  - {at: 4, who: A, do: join}
  - {at: 7, who: A, do: join}
expect:
  - {state: {who: M, x: [12.5, 13.3], moving: yes}, at: 5}
  - {state: {who: M, x: [24.3, 25.3], moving: yes}, at: 8}
  - {state: {who: B, does_not_see: M}, by: 2}
  - {state: {who: B, sees: M}, from: 5.5}
  - {state: {who: A, sees: M}, from: 4.3}
