about: The elite has its own HP and damage, and the rest of an outlaw, rules included.
content: ../../../config/world
zone: smugglers_cellar
seconds: 3
players:
  A: {at: [2.5, 7.5]}
steps:
  - {at: 2, who: A, do: hit, target: cellar_elite, amount: 480}
expect:
  - {state: {who: cellar_elite, hp: 480, holds: "level == 5 and faction:outlaws", note: it inherits from outlaw}, at: 1}
  - {state: {holds: zone.outlaws_slain == 1}, at: 3}
