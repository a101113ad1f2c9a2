about: A slow monster walks towards home for 15 s, and is then teleported the rest of the way.
seconds: 18
tick_rates: [10, 20, 60]
field: [30, 4]
monsters:
  - {id: slug, hp: 100, wander: 0, speed: 1, home_range: 10}
spawns:
  M: {monster: slug, at: [2, 2]}
players:
  A: {at: [25, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: M, do: teleport, to: [22, 2]}
expect:
  - {order: [{who: M, event: go_home}, {who: M, event: teleported, x: 2, z: 2}], gap: [14.8, 15]}
  - {happens: {who: M, event: settle, reason: return_time_up}}
  - {state: {who: M, mode: idle, x: 2}, at: 18}
