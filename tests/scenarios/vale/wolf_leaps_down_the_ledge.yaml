about: A wolf drops down the ledge to its prey, and goes home the long way round.
content: ../../../config/world
zone: twilight_vale
seconds: 30
players:
  A: {at: [27, 48]}
steps:
  - {at: 0.1, do: set, variable: zone.hour, value: 22}
  - {at: 3, who: A, do: hit, target: bluff_wolves.1, amount: 1}
  - {at: 9, who: A, do: teleport, to: [17, 40]}
  - {at: 9.1, do: hit, target: A, amount: 5000}
expect:
  - {order: [{who: bluff_wolves.1, event: cross, link: drop}, {who: bluff_wolves.1, event: hit, target: A}], by: 7}
  - {never: {event: cross}, from: 9.2}
  - {state: {who: night_wolf, z: [54, 63], mode: idle}, at: 30}
