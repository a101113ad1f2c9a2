about: A blow in the guards' sight makes a player wanted. One behind a cottage does not.
content: ../../../config/world
zone: twilight_vale
seconds: 12
players:
  A: {at: [26, 32]}
  B: {at: [24.5, 20.5]}
steps:
  - {at: 2, who: villagers.1, do: teleport, to: [23.5, 20.5]}
  - {at: 2.1, who: B, do: hit, target: villagers.1, amount: 1}
  - {at: 6, who: villagers.2, do: teleport, to: [25, 32]}
  - {at: 6.1, who: A, do: hit, target: villagers.2, amount: 1}
expect:
  - {never: {who: town_guard, event: chase}, by: 6}
  - {order: [{who: town_guard, event: tag, tag: wanted, line: guard_cries}, {who: town_guard, event: hit, target: A}]}
  - {state: {who: A, holds: "tag:wanted"}, at: 7}
  - {state: {who: B, holds: "not tag:wanted"}}
