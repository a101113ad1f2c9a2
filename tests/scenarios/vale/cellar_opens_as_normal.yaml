about: On normal, the chief fights alone.
content: ../../../config/world
zone: smugglers_cellar
seconds: 4
players:
  A: {at: [29, 9]}
steps:
  - {at: 2, who: A, do: hit, target: cellar_chief, amount: 500}
expect:
  - {state: {who: cellar_chief, hp: 900, holds: level == 7}, at: 1}
  - {never: {event: summon}}
