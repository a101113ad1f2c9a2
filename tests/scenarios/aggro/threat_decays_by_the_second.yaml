about: Threat halves every second at a decay of 50%, at any tick rate, and stays whole with no decay.
seconds: 4
tick_rates: [10, 20, 60]
map: |
  .MAN.
monsters:
  - {id: goldfish, hp: 1000, wander: 0, threat_decay: 50%}
  - {id: elephant, hp: 1000, wander: 0}
spawns:
  M: {monster: goldfish}
  N: {monster: elephant}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 800}
  - {at: 1, who: A, do: hit, target: N, amount: 800}
expect:
  - {state: {who: M, of: A, threat: [395, 470]}, at: 2}
  - {state: {who: M, of: A, threat: [98, 120], target: A}, at: 4}
  - {state: {who: N, of: A, threat: 800}, at: 4}
