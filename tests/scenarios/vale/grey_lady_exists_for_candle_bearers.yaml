about: Only one who has the lamplighter's candle sees her, and only at night.
content: ../../../config/world
zone: twilight_vale
seconds: 10
players:
  A: {at: [21, 35]}
  B: {at: [48.5, 36]}
steps:
  - {at: 1, who: A, do: interact, target: lamp_round}
  - {at: 2, who: A, do: teleport, to: [49.5, 36]}
  - {at: 4, do: set, variable: zone.hour, value: 22}
expect:
  - {state: {who: grey_lady, count: 0}, by: 3.9}
  - {state: {who: A, sees: grey_lady}, from: 6}
  - {state: {who: B, does_not_see: grey_lady}, from: 6}
