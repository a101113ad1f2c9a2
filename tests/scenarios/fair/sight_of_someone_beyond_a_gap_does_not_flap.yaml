about: An aggressive monster that sees a player whom it cannot get at does not engage and give up over and over.
seconds: 60
tick_rates: [10, 20, 60]
map: |
  .M...~~~A.
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: ogre, wander: 0, hp: 100, temperament: aggressive, sight: 15}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {who: M, event: go_home}, times: 1}
