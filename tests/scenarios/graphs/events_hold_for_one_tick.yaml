about: A skill that hits, a hit from range and an ally's signal each hold in a condition once.
seconds: 5
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
  - {id: 3, text: Three}
  - {id: 4, text: Four}
skills:
  - {id: poke, range: 30, damage: 1}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
  - {id: imp, hp: 100, wander: 0}
rules:
  - {monster: imp, action: signal, signal: go}
graphs:
  plan:
    do:
      layers:
        - {if: "hit_by:poke", say: 1}
        - {if: hit_from_range, say: 2}
        - {if: "signal:go", say: 3}
        - {if: on_engage, say: 4}
        - stand
spawns:
  M: {monster: ogre, at: [10, 10]}
  N: {monster: imp, at: [14, 14]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: poke, target: M}
  - {at: 2.5, do: teleport, who: A, to: [16, 10]}
  - {at: 3, who: A, do: hit, target: M, amount: 1}
  - {at: 4, who: A, do: hit, target: N, amount: 1}
expect:
  - {happens: {event: say, line: 4}, from: 1, by: 1.1}
  - {happens: {event: say, line: 1}, from: 2, by: 2.1}
  - {happens: {event: say, line: 2}, from: 3, by: 3.1}
  - {happens: {event: say, line: 3}, from: 4, by: 4.2}
  - {happens: {event: say}, times: 4}
