about: When the last player falls the Warden's chamber opens, and the crypt stays shut.
seconds: 8
content: ../../../config/world
level: the_ossuary
settings: {fade_in: 0}
spawns:
  W: {monster: ossuary_warden, at: [37, 4.5, 14]}
players:
  A: {at: [33, 4.5, 14]}
steps:
  - {at: 1, who: A, do: hit, target: W, amount: 100}
  - {at: 4, do: hit, target: A, amount: 1000}
expect:
  - {state: {closed: chamber_door}, from: 0.5, by: 3.9}
  - {state: {open: chamber_door}, from: 4.3}
  - {state: {closed: crypt_door}}
  - {state: {who: W, mode: idle, hp: 1500}, from: 6}
