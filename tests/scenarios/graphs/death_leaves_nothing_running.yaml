about: Death in the middle of a cast stops it, and the next life has fresh variables and cooldowns.
seconds: 6.5
field: [40, 20]
settings: {fade_in: 0, corpse_time: 1}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
skills:
  - {id: bolt, delivery: spell, range: 20, damage: 30, delay_before_atk: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    variables: {n: 0}
    do:
      selector:
        - cooldown: 100
          sequence: [{set: {n: n + 1}}, {say: 1}, {skill: bolt, name: casting}, {say: 2}]
        - stand
spawns:
  M: {monster: ogre, at: [10, 10], regen_time: 1, regen_spread: 0}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: hit, target: M, amount: 99}
  - {at: 5, who: A, do: hit, target: M, amount: 1}
expect:
  - {never: {event: hit, skill: bolt}}
  - {never: {event: say, line: 2}}
  - {state: {who: M, mode: dead, not_running: casting, variable: n, is: 0}, from: 2.1, by: 2.9}
  - {happens: {event: say, line: 1}, from: 5, by: 5.1}
  - {state: {who: M, running: casting, variable: n, is: 1}, from: 5.1, by: 6.5}
