about: A wounded crypt rat makes for the cover behind the west tomb.
seconds: 4
content: ../../../config/world
level: the_ossuary
settings: {fade_in: 0}
spawns:
  M: {monster: crypt_rat, at: [15.5, 0, 20.5]}
players:
  A: {at: [17, 0, 20.5]}
steps:
  - {at: 0.1, who: A, do: hit, target: M, amount: 30}
expect:
  - {state: {who: M, mode: fleeing, distance: [0, 0.6], to: [10.3, 0, 20.5]}, from: 2.5}
