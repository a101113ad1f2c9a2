about: It shells the spot where it last saw its target, who has hidden and gone.
seconds: 6
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
statuses: [{id: shadowed, effect: hidden, duration: 20}]
skills: [{id: vanish, aim: self, status: shadowed}, {id: shell, aim: self, area: 2, damage: 9, telegraph: yes, delay_before_atk: 1}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, speed: 0, style: ranged, range: 50, attack_interval: 30}
rules: [{monster: boss, action: trigger, skill: shell, arguments: "at = last_seen(target)", first_delay: 3, uses: 1}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [40, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: use, skill: vanish}
  - {at: 2.5, who: T, do: move, to: [40, 40]}
expect:
  - {happens: {event: mark, x: 40, z: 30}}
