about: A monster that is hidden by a status is seen again when its blow lands.
seconds: 4
field: [30, 10]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: unseen, effect: hidden, duration: 60}
skills:
  - {id: fade, aim: self, status: unseen}
monsters:
  - {id: orc, hp: 1000, wander: 0, temperament: aggressive}
rules:
  - {monster: orc, action: buff, skill: fade, conditions: on_spawn}
spawns:
  M: {monster: orc, at: [10, 5]}
players:
  A: {at: [28, 5]}
steps:
  - {at: 2, who: A, do: teleport, to: [11, 5]}
expect:
  - {state: {who: M, hidden: yes}, at: 1.9}
  - {order: [{who: M, event: status_end}, {who: M, event: hit, target: A}], gap: [0, 0]}
