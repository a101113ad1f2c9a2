about: A second sturdy one stands in melee and takes every heavy blow. The sturdiest of all is too far off to count.
content: ../../../config/world
zone: raid_brute
seconds: 30
players:
  A: {class: veteran, at: [28.5, 21]}
  B: {class: veteran, at: [31.5, 21], hp: 2500}
  C: {class: veteran, at: [30, 22.5], hp: 250}
  D: {class: veteran, at: [20, 21], hp: 9000}
steps:
  - {at: 1.5, who: A, do: hit, target: stitched_brute, amount: 300}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: stitched_brute, refused: maybe}
expect:
  - {rate: {event: hit, skill: heavy_blow, target: B}, per: {event: hit, skill: heavy_blow}, is: 100%}
  - {happens: {event: kill, encounter: brute, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
