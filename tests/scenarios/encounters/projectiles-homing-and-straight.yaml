about: A homing bolt takes its time and finds a runner. A straight one comes down where he stood.
seconds: 6
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
skills:
  - {id: seeker, range: 40, damage: 5, projectile: homing, projectile_speed: 10}
  - {id: stone, range: 40, damage: 5, projectile: straight, projectile_speed: 10}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, speed: 0, style: ranged, range: 50, attack_interval: 30}
rules:
  - {monster: boss, name: a, action: trigger, skill: seeker, first_delay: 1, uses: 1}
  - {monster: boss, name: b, action: trigger, skill: stone, first_delay: 1, uses: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [50, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2.5, who: T, do: move, to: [50, 40]}
expect:
  - {order: [{event: cast, skill: seeker}, {event: hit, skill: seeker, outcome: hit}], gap: [2, 2.1]}
  - {happens: {event: hit, skill: stone, outcome: miss}}
