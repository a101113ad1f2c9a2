about: They kill the guards. The steward lives and is a friend, and the ledger has a win with what each did.
content: ../../../config/world
zone: raid_steward
seconds: 30
players:
  A: {class: veteran, at: [24, 21]}
  B: {class: veteran, at: [23, 20]}
steps:
  - {at: 2, every: 0.5, who: A, do: use, skill: sling, target: house_guard, refused: maybe}
  - {at: 6, every: 0.5, who: B, do: use, skill: sling, target: house_guard, refused: maybe}
  - {at: 29, who: A, do: use, skill: sling, target: old_steward, refused: wrong_target}
expect:
  - {happens: {who: old_steward, event: kill, win: yes, credit: A, tagged_by: A}}
  - {happens: {who: B, event: contribution, damage: [400, 600]}}
  - {state: {who: old_steward, mode: idle, hp: 1000}, at: 30}
  - {happens: {event: kill, encounter: steward, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
