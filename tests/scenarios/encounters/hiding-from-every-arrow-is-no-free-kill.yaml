about: A poisoner hides while each arrow is in the air. The archer lands nothing, and so it resets.
seconds: 20
field: [40, 40]
settings: {fade_in: 0, block_rate: 0%}
statuses: [{id: veil, effect: hidden, duration: 4}, {id: venom, effect: damage_over_time, duration: 60, amount: 1}]
skills: [{id: vanish, aim: self, status: veil, cooldown: 1}, {id: dart, range: 35, status: venom, cooldown: 1}]
monsters: [{id: archer, hp: 1000, style: ranged, range: 30, projectile: leading, speed: 0}]
spawns: {M: {monster: archer, at: [30, 20]}}
players: {A: {at: [5, 20]}}
steps:
  - {at: 1, who: A, do: use, skill: dart, target: M}
  - {when: {event: mark, kind: projectile}, after: 0.2, who: A, do: use, skill: vanish}
expect:
  - {never: {who: M, event: hit}}
  - {happens: {who: M, event: go_home}}
