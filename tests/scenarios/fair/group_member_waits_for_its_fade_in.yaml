about: A member that respawns during the fight of its group joins it only when it has faded in.
seconds: 20
tick_rates: [10, 20, 60]
field: [30, 10]
settings: {corpse_time: 1}
monsters:
  - {id: ogre, hp: 100, wander: 0, damage: 1}
spawns:
  M: {monster: ogre, at: [10, 5], group_name: band}
  N: {monster: ogre, at: [12, 5], group_name: band, regen_time: 1, regen_spread: 0}
players:
  A: {at: [8, 5]}
  B: {at: [8, 6]}
steps:
  - {at: 6, who: A, do: hit, target: N, amount: 100}
  - {at: 6, who: A, do: hit, target: M, amount: 1}
  - {at: 10, who: B, do: hit, target: M, amount: 1}
expect:
  - {state: {who: N, mode: idle, fading: yes}, from: 8.5, by: 12.8}
  - {state: {who: N, mode: fighting}, from: 13.5}
