about: They bring down only one, who rises again and again.
content: ../../../config/world
zone: raid_lovers
seconds: 110
players:
  A: {class: veteran, at: [26, 18]}
  B: {class: veteran, at: [26, 24]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: rowan, refused: maybe}
expect:
  - {order: [{who: rowan, event: enter, state: down}, {event: heal, target: rowan, hp: 900}], gap: [10, 10.2]}
  - {never: {who: doomed_lover, event: death}}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
