about: The Barrow King raises sentries at 70%, rouses his court and glares at the second player at 40%, and has last words.
seconds: 26
content: ../../../config/world
field: [40, 30]
settings: {fade_in: 0}
spawns:
  K: {monster: barrow_king, at: [20, 15], group_name: court}
  L: {monster: barrow_acolyte, at: [22, 11], group_name: court}
players:
  A: {class: warden, at: [18, 15], hp: 5000}
  B: {class: hunter, at: [11, 15], hp: 5000}
steps:
  - {at: 2, who: A, do: hit, target: K, amount: 619}
  - {at: 2, who: B, do: hit, target: K, amount: 100}
  - {at: 6, who: A, do: hit, target: K, amount: 1}
  - {at: 12, who: A, do: hit, target: K, amount: 720}
  - {at: 24, who: A, do: hit, target: K, amount: 960}
expect:
  - {happens: {who: K, event: say, line: 220}, by: 1}
  - {happens: {who: L, event: chase, reason: group_engaged}, by: 1}
  - {happens: {who: K, event: hit, skill: kings_sweep, target: A}}
  - {state: {who: bone_sentry, count: 0}, by: 5.95}
  - {state: {who: bone_sentry, count: 2}, from: 8.5, by: 23.9}
  - {state: {who: K, phase: 1}, by: 11.95}
  - {order: [{who: K, event: set_phase, phase: 2}, {who: K, event: signal}, {who: L, event: status, status: frenzied}], by: 17}
  - {happens: {who: K, event: cast, skill: kings_glare, target: B}, from: 12, by: 17}
  - {happens: {who: K, event: say, line: 225}, at: 24}
  - {state: {who: bone_sentry, count: 0}, from: 24}
