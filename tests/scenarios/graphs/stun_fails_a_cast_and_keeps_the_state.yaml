about: A cast cut short by a stun never lands, and its node fails after the stun in the same state.
seconds: 6
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
lines:
  - {id: 1, text: One}
statuses:
  - {id: stunned, effect: stun, duration: 2}
skills:
  - {id: bolt, delivery: spell, range: 20, damage: 30, delay_before_atk: 2}
  - {id: bash, range: 30, status: stunned}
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
  - {at: 2, who: A, do: use, skill: bash, target: M}
expect:
  - {happens: {who: M, event: interrupt}, from: 2, by: 2.1}
  - {never: {event: hit, skill: bolt}}
  - {happens: {event: say, line: 1}, from: 4, by: 4.15}
  - {state: {who: M, in_state: casting}, from: 1.6, by: 6}
  - {happens: {event: enter}, times: 2}
