about: A golem turns on a mage as a cast at it begins, and a poring does not.
seconds: 4
field: [40, 20]
spawns:
  G: {monster: golem, at: [10, 10]}
  P: {monster: poring, at: [30, 10]}
players:
  A: {at: [14, 10], class: mage}
  B: {at: [34, 10], class: mage}
steps:
  - {at: 0.5, who: A, do: use, skill: slow_bolt, target: G}
  - {at: 0.5, who: B, do: use, skill: slow_bolt, target: P}
expect:
  - {happens: {who: G, event: chase, target: A}, from: 0.5, by: 0.8}
  - {never: {who: P, event: chase}, by: 2.4}
  - {happens: {who: B, event: hit, target: P}, from: 2.4}
