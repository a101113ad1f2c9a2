about: Nobody interrupts, and three pyre bolts kill.
content: ../../../config/world
zone: raid_magister
seconds: 20
players:
  A: {class: veteran, at: [29, 21]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: magister, refused: maybe}
expect:
  - {happens: {event: hit, skill: pyre_bolt}, times: 3}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
