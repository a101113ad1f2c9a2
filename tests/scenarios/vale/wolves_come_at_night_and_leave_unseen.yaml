about: Wolves come at dusk. At dawn they stay for as long as someone sees them.
content: ../../../config/world
zone: twilight_vale
seconds: 60
players:
  A: {at: [30, 46]}
steps:
  - {at: 40, do: set, variable: zone.hour, value: 6}
  - {at: 50, who: A, do: teleport, to: [3, 32]}
expect:
  - {state: {who: night_wolf, count: 0}, by: 29.9}
  - {state: {who: night_wolf, count: 3}, from: 31.5, by: 49.9}
  - {state: {who: night_wolf, note: leaves once it is calm and unseen}, at: 45}
  - {state: {who: night_wolf, count: 0}, from: 52}
  - {never: {who: night_wolf, event: death}}
