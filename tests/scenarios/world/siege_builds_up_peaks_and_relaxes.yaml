about: The siege goes round its cycle for a player whom it cannot strain.
seconds: 70
content: ../../../config/world
level: the_bastion
director: siege_director
players:
  A: {at: [31.5, 27.5], hp: 100000}
seeds: 3
steps:
  - {at: 12, every: 2, until: 30, who: A, do: hit, target: besieger, amount: 45}
expect:
  - {order: [{who: siege_director, event: enter, state: lull}, {who: siege_director, event: enter, state: build_up}, {who: siege_director, event: enter, state: peak}, {who: siege_director, event: enter, state: relax}, {who: siege_director, event: enter, state: lull}, {who: siege_director, event: enter, state: build_up}]}
  - {happens: {who: gate_breaker, event: hit, target: A}}
  - {happens: {who: siege_director, event: withdraw}}
