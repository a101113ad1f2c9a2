about: A spell cut short by a silence fails at once.
seconds: 6
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
lines:
  - {id: 1, text: One}
statuses:
  - {id: hushed, effect: silence, duration: 3}
skills:
  - {id: bolt, delivery: spell, range: 20, damage: 30, delay_before_atk: 2}
  - {id: hush, range: 30, status: hushed}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do:
      states:
        start: {next: [{to: casting, after: 0.5}]}
        casting:
          do:
            selector: [{skill: bolt}, [{say: 1}, stand]]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: hush, target: M}
expect:
  - {happens: {who: M, event: interrupt}, from: 2, by: 2.1}
  - {never: {event: hit, skill: bolt}}
  - {happens: {event: say, line: 1}, from: 2, by: 2.15}
