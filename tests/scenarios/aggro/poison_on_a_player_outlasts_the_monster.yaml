about: A poisoned player takes every pulse, even after the monster that did it has died.
seconds: 7
map: |
  .MA.
statuses:
  - {id: poisoned, effect: damage_over_time, amount: 10, duration: 4}
skills:
  - {id: bite, status: poisoned, cooldown: 60}
monsters:
  - {id: hag, hp: 1000, wander: 0, damage: 0, skills: bite}
spawns:
  M: {monster: hag}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2.5, who: A, do: hit, target: M, amount: 1000}
expect:
  - {happens: {event: hit, target: A, skill: poisoned, amount: 10}, times: 4}
  - {state: {who: A, hp: 960, no_status: poisoned}, at: 7}
