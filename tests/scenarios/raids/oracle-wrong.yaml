about: They stand apart and still. The pools pulse under them, one takes the whole breaker, and the totems flood the room.
content: ../../../config/world
zone: raid_oracle
seconds: 30
players:
  A: {class: veteran, at: [30, 28], hp: 1400}
  B: {class: veteran, at: [30, 12], hp: 1400}
steps:
  - {at: 2, every: 0.5, until: 2, who: all, do: use, skill: sling, target: tide_oracle, refused: maybe}
expect:
  - {happens: {event: hit, skill: tide_ring}, times: 2}
  - {happens: {event: hit, skill: tide_lance}, times: 1}
  - {happens: {event: hit, skill: brine_pool, target: A}, times: 8}
  - {happens: {event: hit, skill: breaker, amount: 480}, times: 1}
  - {happens: {event: hit, skill: flood}}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
