about: They go round by the walls, so that only one brand is on them at a time and each runs out.
content: ../../../config/world
zone: raid_riders
seconds: 50
players:
  A: {class: veteran, at: [16, 7]}
  B: {class: veteran, at: [16, 8]}
  C: {class: veteran, at: [17, 7]}
steps:
  - {at: 2, every: 0.5, until: 9, who: all, do: use, skill: sling, target: ash_rider, refused: maybe}
  - {at: 9, who: all, do: move, to: [44, 6]}
  - {at: 12, every: 0.5, until: 19, who: all, do: use, skill: sling, target: frost_rider, refused: maybe}
  - {at: 19, who: all, do: move, to: [45, 36]}
  - {at: 22, every: 0.5, until: 29, who: all, do: use, skill: sling, target: rust_rider, refused: maybe}
  - {at: 29, who: all, do: move, to: [16, 36]}
  - {at: 32, every: 0.5, who: all, do: use, skill: sling, target: thorn_rider, refused: maybe}
expect:
  - {happens: {event: hit, skill: ash_brand, target: A, amount: 20}}
  - {never: {event: status, stacks: [4, 20]}}
  - {happens: {event: kill, encounter: riders, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
