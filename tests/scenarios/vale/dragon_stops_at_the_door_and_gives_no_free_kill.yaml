about: The whelps follow through the door. The dragon cannot, and is whole again before it can be worn down.
content: ../../../config/world
zone: twilight_vale
seconds: 60
players:
  A: {class: wayfarer, hp: 100000, at: [80, 52]}
steps:
  - {at: 1.5, who: A, do: hit, target: lair_dragon, amount: 10}
  - {at: 2, who: A, do: move, to: [70, 52]}
  - {at: 5, every: 1, who: A, do: hit, target: lair_dragon, amount: 100}
expect:
  - {happens: {who: ember_whelp, event: hit, target: A}, from: 5}
  - {state: {who: lair_dragon, x: [80, 98]}}
  - {happens: {who: lair_dragon, event: go_home}}
  - {never: {who: lair_dragon, event: death}}
