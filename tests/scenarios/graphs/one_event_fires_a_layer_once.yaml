about: A layer that ends on an event does not start again and answer it a second time.
seconds: 3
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
      layers:
        - [{wait_until: hit_from_range}, {signal: ouch}]
        - stand
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [19, 10], hp: 100000}
steps:
  - {at: 2, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: signal}, times: 1}
