about: A wait that ends during a stun is over when the stun is.
seconds: 5
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
lines:
  - {id: 1, text: One}
statuses:
  - {id: stunned, effect: stun, duration: 2}
skills:
  - {id: bash, range: 30, status: stunned}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: run, graph: plan}
graphs:
  plan:
    do: [{wait: 2}, {say: 1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: bash, target: M}
expect:
  - {happens: {event: say, line: 1}, from: 4, by: 4.15}
  - {happens: {event: say, line: 1}, times: 1}
