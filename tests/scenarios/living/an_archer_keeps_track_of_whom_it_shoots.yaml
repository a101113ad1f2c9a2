about: Its target is beyond its sight and within its range.
seconds: 12
field: [80, 10]
settings: {fade_in: 0}
monsters: [{id: archer, hp: 100, wander: 0, style: ranged, range: 15, sight: 8, temperament: aggressive, loses_track: 3}]
spawns: {M: {monster: archer, at: [10, 5]}}
players: {A: {at: [16, 5]}}
steps: [{at: 1, who: A, do: move, to: [22,5]}]
expect:
  - {never: {event: stand_down}}
