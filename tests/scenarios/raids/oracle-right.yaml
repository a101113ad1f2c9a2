about: They leave each mark, share the breaker among three, and kill the totems in time.
content: ../../../config/world
zone: raid_oracle
seconds: 60
seeds: 3
players:
  A: {class: veteran, at: [30, 28]}
  B: {class: veteran, at: [31, 28]}
  C: {class: veteran, at: [29, 28]}
steps:
  - {at: 2, every: 0.4, who: all, do: dodge, refused: maybe}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: tide_totem, refused: maybe}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: tide_oracle, refused: maybe}
  - {when: {event: cast, skill: breaker}, after: 0.5, who: all, do: move, to: its_target}
expect:
  - {rate: {event: hit, skill: breaker, amount: 160}, per: {event: hit, skill: breaker}, is: [80%, 100%]}
  - {happens: {event: mark, skill: brine_pool, kind: area}, times: [2, 4]}
  - {never: {event: hit, skill: tide_ring}}
  - {never: {event: hit, skill: tide_lance}}
  - {never: {event: hit, skill: flood}}
  - {happens: {event: kill, encounter: oracle, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
