about: A graph that gives up at once does not engage again at every thought.
seconds: 4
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
    do: give_up
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11.2, 10], hp: 100000}
expect:
  - {happens: {who: M, event: go_home}, times: 1}
