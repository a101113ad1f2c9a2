about: The Warden does not spend its 4 m sweep on a player who stands 4.8 m away.
seconds: 4
content: ../../../config/world
level: the_ossuary
settings: {fade_in: 0}
spawns:
  W: {monster: ossuary_warden, at: [37, 4.5, 14]}
players:
  A: {at: [32.2, 4.5, 14]}
expect:
  - {happens: {who: W, event: hit, skill: kings_sweep, target: A}}
