about: An hour that has passed is one of the next day.
seconds: 10
field: [20, 10]
clock: {day_length: 24, start_hour: 18, dusk: 20, dawn: 6}
monsters: [{id: rat, hp: 100}]
spawns: {M: {monster: rat, at: [10, 5]}}
players: {A: {at: [1, 5]}}
steps: [{at: 4, do: set, variable: zone.hour, value: 12}]
expect:
  - {state: {holds: not zone.night and zone.day == 1}, by: 1.9}
  - {state: {holds: zone.night and zone.day == 1}, from: 2.1, by: 3.9}
  - {state: {holds: zone.day == 2 and abs(zone.hour - 14) < 0.1}, at: 6}
