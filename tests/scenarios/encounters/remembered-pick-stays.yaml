about: It remembers the farthest, and keeps to them when another goes farther. Its line names them.
seconds: 6
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
lines: [{id: doom, text: "You are next, {name}!"}]
skills: [{id: hex, range: 50, damage: 5}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, graph: grudge}
graphs:
  grudge:
    do:
      - {do: fight, time_limit: 1, optional: yes}
      - remember: farthest
      - {say: doom, target: remembered}
      - stand: 2
      - {skill: hex, target: remembered}
      - fight
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [40, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.2, who: all, do: hit, target: M, amount: 1}
  - {at: 3, who: T, do: teleport, to: [50, 30]}
expect:
  - {order: [{event: remember, target: P}, {event: say, named: P}, {event: hit, skill: hex, target: P}]}
