about: He turns round as each arrow leaves the bow, and each comes down where he would have been.
content: ../../../config/world
zone: raid_archer
seconds: 30
players:
  A: {class: veteran, at: [24, 19]}
steps:
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: fletcher, refused: maybe}
  - {at: 2, every: 3, who: A, do: move, to: [24, 34]}
  - {when: {event: mark, kind: projectile}, after: 0.2, who: A, do: move, to: [24, 17]}
expect:
  - {order: [{event: mark, kind: projectile}, {who: fletcher, event: hit, outcome: miss}], gap: [1, 1.3]}
  - {never: {who: fletcher, event: hit, outcome: hit}}
  - {happens: {event: kill, encounter: archer, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
