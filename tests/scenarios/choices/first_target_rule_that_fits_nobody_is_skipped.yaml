about: With no pet, nobody sitting and no priest in sight, those rules are skipped and the next one decides.
seconds: 2
field: [40, 10]
settings: {fade_in: 1}
classes:
  - {id: priest, hp: 10}
monsters:
  - id: wolf
    hp: 100
    wander: 0
    temperament: aggressive
    sight: 10
    first_target: [summon, sitting, "class:priest", lowest_hp]
spawns:
  M: {monster: wolf, at: [15, 5]}
players:
  A: {at: [12, 5]}
  B: {at: [8, 5], hp: 500}
  P: {at: [27, 5], class: priest}
expect:
  - {happens: {who: M, event: chase, target: B, reason: noticed}}
