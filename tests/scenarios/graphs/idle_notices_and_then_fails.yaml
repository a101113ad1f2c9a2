about: An aggressive monster starts no fight while it stands, does so in idle, and idle then fails.
seconds: 4
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan, temperament: aggressive}
graphs:
  plan:
    runs: always
    do: [{stand: 2}, {do: idle, invert: yes}, {say: 1}, fight]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
expect:
  - {state: {who: M, mode: idle}, by: 1.9}
  - {happens: {who: M, event: chase, target: A}, from: 2, by: 2.2}
  - {happens: {event: say, line: 1}, from: 2, by: 2.3}
  - {happens: {who: M, event: swing}, from: 2, by: 2.4}
