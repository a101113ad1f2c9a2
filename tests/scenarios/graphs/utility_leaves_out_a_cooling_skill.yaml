about: A choice whose skill is cooling down does not break off the one that runs.
seconds: 4.5
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
lines:
  - {id: 1, text: Take that}
skills:
  - {id: slam, range: 2, damage: 5, delay_before_atk: 0.5, delay_after_atk: 0.5, cooldown: 5}
  - {id: bolt, delivery: spell, range: 20, damage: 5, delay_before_atk: 0.5}
monsters:
  - {id: ogre, hp: 1000, damage: 1, wander: 0, temperament: aggressive, sight: 10, graph: plan}
graphs:
  plan:
    do:
      utility:
        - {score: 1, skill: slam}
        - {score: 0.4, do: [{say: 1}, fight]}
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11.2, 10], hp: 100000}
expect:
  - {happens: {who: M, event: say}, times: 1}
