about: After a reset a monster has full HP, no statuses, phase 1, its rules and cooldowns back, and no memory of stuns.
seconds: 8
map: |
  .AMB.
statuses:
  - {id: dazed, effect: stun, duration: 1}
  - {id: poisoned, effect: damage_over_time, amount: 1, duration: 60}
skills:
  - {id: stone, range: 10, status: dazed}
  - {id: fumes, range: 10, status: poisoned}
  - {id: smash, range: 3, damage: 50, cooldown: 600}
rules:
  - {monster: ogre, action: set_phase, phase: 2, hp_below: 50%}
settings: {block_rate: 0%}
monsters:
  - {id: ogre, hp: 1000, wander: 0, skills: smash}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 600}
  - {at: 2, who: A, do: use, skill: fumes, target: M}
  - {at: 2.5, who: A, do: use, skill: stone, target: M}
  - {at: 4, who: A, do: leave}
  - {at: 6, who: B, do: hit, target: M, amount: 600}
  - {at: 7, who: B, do: use, skill: stone, target: M}
expect:
  - {state: {who: M, phase: 2, status: poisoned}, at: 3.9}
  - {state: {who: M, mode: idle, hp: 1000, phase: 1, listed: 0, no_status: poisoned, x: 2.5}, at: 5.9}
  - {happens: {who: M, event: set_phase}, times: 2}
  - {happens: {who: M, event: cast, skill: smash}, times: 2}
  - {happens: {who: M, event: status, status: dazed, duration: 1}, times: 2}
