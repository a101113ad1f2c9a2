about: They bring both down together. There are two kills, and one win.
content: ../../../config/world
zone: raid_lovers
seconds: 40
players:
  A: {class: veteran, at: [26, 18]}
  B: {class: veteran, at: [26, 24], damage: 40}
steps:
  - {at: 2, every: 0.5, who: A, do: use, skill: sling, target: rowan, refused: maybe}
  - {at: 5, every: 0.5, who: B, do: use, skill: sling, target: linnet, refused: maybe}
expect:
  - {order: [{who: rowan, event: enter, state: down}, {who: rowan, event: death}], gap: [2, 5]}
  - {happens: {event: kill}, times: 2}
  - {happens: {event: kill, encounter: lovers, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
