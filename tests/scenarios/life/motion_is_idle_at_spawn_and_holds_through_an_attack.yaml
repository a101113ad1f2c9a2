about: A new monster is in its idle motion at once, and an attack's motion holds through wind-up, hit and recovery.
seconds: 4
map: |
  .AM.
monsters:
  - {id: ogre, hp: 100, wander: 0, delay_before_atk: 0.5, delay_after_atk: 1, attack_interval: 5, attack_motion: 12_smash}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1.2, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, motion: 00_idle, fading: yes}, by: 0.9}
  - {state: {who: M, motion: 12_smash}, from: 1, by: 2.45}
  - {happens: {who: M, event: hit}, at: 1.5}
  - {state: {who: M, motion: 00_idle}, from: 3}
