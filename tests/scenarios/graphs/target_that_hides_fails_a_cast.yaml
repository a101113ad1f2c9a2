about: A cast at someone who hides never lands, and fails.
seconds: 5
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
lines:
  - {id: 1, text: One}
statuses:
  - {id: unseen, effect: hidden, duration: 20}
skills:
  - {id: bolt, delivery: spell, range: 20, damage: 30, delay_before_atk: 2}
  - {id: vanish, aim: self, status: unseen}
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
  B: {at: [9, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 9}
  - {at: 1, who: B, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: vanish}
expect:
  - {never: {event: hit, skill: bolt}}
  - {happens: {event: say, line: 1}, from: 2, by: 2.15}
