about: Isis gives up a long chase and turns passive, so that she leaves alone a player at her side until she turns back.
seconds: 400
field: [40, 20]
spawns:
  M: {monster: isis, at: [20, 10]}
players:
  A: {at: [12, 10], hp: 100000000}
steps:
  - {at: 1, every: 1, who: M, do: teleport, to: [20, 10]}
  - {at: 1.5, every: 1, who: M, do: teleport, to: [20, 10]}
expect:
  - order:
      - {who: M, event: set_temperament, rule: 03_npc_emotion}
      - {who: M, event: stand_down, rule: 03_npc_emotion_2}
      - {who: M, event: set_temperament, rule: 04_npc_emotion}
      - {who: M, event: chase, reason: noticed}
