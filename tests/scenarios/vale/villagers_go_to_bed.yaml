about: At dusk each villager opens a cottage door and takes a bed of its own. At dawn they get up.
content: ../../../config/world
zone: twilight_vale
seconds: 100
players:
  A: {at: [17, 28]}
steps:
  - {at: 70, do: set, variable: zone.hour, value: 6}
expect:
  - {never: {event: occupy}, by: 29.9}
  - {state: {who: villagers, holds: "using:beds and free_slots:beds == 0", apart: [3, 20]}, from: 60, by: 69.9}
  - {happens: {who: villagers, event: open_door, door: west_cottage}}
  - {never: {who: lamplighter, event: occupy}}
  - {state: {who: villagers, holds: "not using:beds and z > 27"}, at: 100}
