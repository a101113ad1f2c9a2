about: They leave the slaglings be. Nothing can touch the giant for 90 s, and by then it is too late.
content: ../../../config/world
zone: raid_giant
seconds: 140
players:
  A: {class: veteran, at: [20, 21], hp: 4500}
steps:
  - {at: 2, who: A, do: hit, target: slag_giant, amount: 1500}
  - {at: 10, who: A, do: use, skill: sling, target: slag_giant, refused: wrong_target}
expect:
  - {order: [{event: status, status: submerged}, {event: status_end, status: submerged}], gap: [90, 91]}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
