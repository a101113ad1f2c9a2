about: Whoever has the keg carries it away from the others, and comes back.
content: ../../../config/world
zone: raid_bomber
seconds: 50
seeds: 4
players:
  A: {class: veteran, at: [29, 21]}
  B: {class: veteran, at: [26, 20]}
  C: {class: veteran, at: [26, 22]}
steps:
  - {at: 1.5, who: A, do: hit, target: powder_baron, amount: 600}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: powder_baron, refused: maybe}
  - {when: {event: status, status: lit_fuse}, after: 1, who: it, do: move, to: [14, 34]}
  - {when: {event: status_end, status: lit_fuse}, after: 0.5, who: it, do: move, to: [26, 21]}
expect:
  - {never: {who: A, event: status, status: lit_fuse}}
  - {order: [{event: status, status: lit_fuse}, {event: hit, skill: powder_blast}], gap: [8, 8.1]}
  - {rate: {event: hit, skill: powder_blast}, per: {event: status_end, status: lit_fuse}, is: 100%, by: 25}
  - {happens: {event: kill, encounter: bomber, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
