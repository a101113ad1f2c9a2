about: The Warden shuts its chamber, raises rats at half HP, and by dying opens both the chamber and the crypt.
seconds: 12
content: ../../../config/world
level: the_ossuary
settings: {fade_in: 0}
spawns:
  W: {monster: ossuary_warden, at: [37, 4.5, 14]}
players:
  A: {at: [27.5, 4.5, 14]}
  B: {at: [28, 4.5, 15]}
steps:
  - {at: 1, who: A, do: walk, to: [34.5, 4.5, 14]}
  - {at: 3, who: B, do: open, door: chamber_door, refused: locked}
  - {at: 3.5, who: A, do: walk, to: [27.5, 4.5, 14], refused: blocked}
  - {at: 5, who: A, do: hit, target: W, amount: 750}
  - {at: 9, who: A, do: hit, target: W, amount: 750}
  - {at: 10, who: A, do: walk, to: [27.5, 4.5, 14]}
expect:
  - {happens: {who: W, event: close_door, door: chamber_door, line: 230}, from: 1.7, by: 2}
  - {state: {closed: chamber_door}, from: 2, by: 8.9}
  - {happens: {who: W, event: hit, skill: kings_sweep, target: A}, by: 6}
  - {happens: {who: W, event: summon, monster: crypt_rat, count: 3}, from: 5, by: 7}
  - {state: {who: crypt_rat, count: 3, target: A, x: [30, 40], y: [4.35, 4.75]}, at: 8.5}
  - {state: {closed: crypt_door}, by: 8.9}
  - {state: {open: crypt_door}, from: 9.1}
  - {state: {open: chamber_door}, from: 9.1}
  - {state: {who: crypt_rat, count: 0}, from: 9.2}
