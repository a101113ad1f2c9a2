about: A reset in the middle of a cast stops it, and the next fight has fresh variables and cooldowns.
seconds: 5.5
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
  - {id: 2, text: Two}
skills:
  - {id: bolt, delivery: spell, range: 20, damage: 30, delay_before_atk: 2}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan, chase: target_distance, target_distance: 15}
graphs:
  plan:
    variables: {n: 0}
    do:
      selector:
        - cooldown: 100
          sequence: [{set: {n: n + 1}}, {say: 1}, {skill: bolt, name: casting}, {say: 2}]
        - stand
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: teleport, who: A, to: [35, 10]}
  - {at: 3, do: teleport, who: A, to: [11, 10]}
  - {at: 4, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: go_home}, from: 2, by: 2.1}
  - {never: {event: hit, skill: bolt}}
  - {never: {event: say, line: 2}}
  - {state: {who: M, not_running: casting, variable: n, is: 0}, from: 2.2, by: 3.9}
  - {happens: {event: say, line: 1}, from: 4, by: 4.1}
  - {state: {who: M, running: casting, variable: n, is: 1}, from: 4.1, by: 5.5}
