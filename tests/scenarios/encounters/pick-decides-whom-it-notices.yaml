about: A monster that notices by a pick lets a knight by, and attacks a priest.
seconds: 4
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
classes: [{id: priest, hp: 500, tags: holy}, {id: knight, hp: 500}]
picks: [{id: the_holy, source: sight, filter: "it.tag:holy"}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0, temperament: aggressive, sight: 10, notices: the_holy}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [32, 30], class: knight}
  P: {at: [55, 30], class: priest}
steps:
  - {at: 2, who: P, do: teleport, to: [38, 30]}
expect:
  - {state: {who: M, mode: idle, why_calm: does not fit the pick the_holy}, at: 1.5}
  - {state: {who: M, target: P}, at: 3}
