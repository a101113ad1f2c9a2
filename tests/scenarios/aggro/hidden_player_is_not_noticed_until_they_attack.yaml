about: An aggressive monster overlooks a hidden player beside it, and attacking ends the hiding.
seconds: 4
map: |
  .AM.
settings: {fade_in: 1}
statuses:
  - {id: veiled, effect: hidden, duration: 4}
skills:
  - {id: vanish, aim: self, status: veiled}
monsters:
  - {id: wolf, hp: 1000, wander: 0, temperament: aggressive}
spawns:
  M: {monster: wolf}
players:
  A: {}
steps:
  - {at: 0.5, who: A, do: use, skill: vanish}
  - {at: 3, who: A, do: attack, target: M}
expect:
  - {state: {who: M, mode: idle}, from: 0.1, by: 2.95}
  - {state: {who: A, no_status: veiled}, from: 3.05}
  - {state: {who: M, target: A}, from: 3.2}
