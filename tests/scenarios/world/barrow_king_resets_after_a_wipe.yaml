about: When the last player falls the Barrow King sends away his sentries, has his say, and is whole and in phase 1 again.
seconds: 14
content: ../../../config/world
field: [40, 30]
settings: {fade_in: 0}
spawns:
  K: {monster: barrow_king, at: [20, 15]}
players:
  A: {class: warden, at: [14, 15]}
steps:
  - {at: 1, who: A, do: hit, target: K, amount: 1500}
  - {at: 7, do: hit, target: A, amount: 420}
expect:
  - {state: {who: K, phase: 2}, at: 6}
  - {state: {who: bone_sentry, count: 2}, at: 6}
  - {happens: {who: K, event: say, line: 224}, from: 7, by: 7.3}
  - {state: {who: bone_sentry, count: 0}, from: 7.3}
  - {state: {who: K, mode: idle, hp: 2400, phase: 1, distance: [0, 0.1], to: [20, 15]}, from: 10}
