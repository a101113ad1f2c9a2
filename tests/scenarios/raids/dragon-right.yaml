about: They step out of each cone and line, kill the whelps, and shoot the dragon while no blade can reach it.
content: ../../../config/world
zone: raid_dragon
seconds: 70
seeds: 3
players:
  A: {class: veteran, at: [31, 21]}
  B: {class: veteran, at: [38, 21]}
  C: {class: veteran, at: [34, 28]}
steps:
  - {at: 2, every: 0.4, who: all, do: dodge, refused: maybe}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: whelp, refused: maybe}
  - {at: 2, every: 0.5, who: all, do: use, skill: sling, target: cinderwing, refused: maybe}
  - {when: {event: status, status: aloft}, after: 0.1, who: B, do: use, skill: kick, target: cinderwing, refused: out_of_range}
expect:
  - {state: {closed: pit_gate}, at: 5}
  - {happens: {event: cast, skill: tail_sweep}}
  - {order: [{event: cast, skill: fire_breath}, {event: status, status: aloft}, {event: cast, skill: fire_line}, {event: drop_threat, count: 3}]}
  - {happens: {who: whelp, event: spawn, z: [0, 8]}, times: 2}
  - {happens: {who: whelp, event: spawn, z: [34, 42]}, times: 2}
  - {never: {event: hit, skill: fire_breath}}
  - {never: {event: hit, skill: fire_line}}
  - {happens: {event: kill, encounter: dragon, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
  - {state: {open: pit_gate}, at: 70}
