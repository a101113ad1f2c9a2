about: They kill the eight slaglings, and the giant comes up at once with its wounds.
content: ../../../config/world
zone: raid_giant
seconds: 60
players:
  A: {class: veteran, at: [27, 21]}
  B: {class: veteran, at: [20, 21]}
  C: {class: veteran, at: [20, 24]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: slagling, refused: maybe}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: slag_giant, refused: maybe}
expect:
  - {order: [{event: hit, skill: hurl_back, target: A}, {who: A, event: teleported, x: 17}]}
  - {happens: {who: slagling, event: death}, times: 8}
  - {order: [{event: status, status: submerged}, {event: status_end, status: submerged}], gap: [4, 15]}
  - {never: {who: slag_giant, event: heal}}
  - {happens: {event: kill, encounter: giant, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
