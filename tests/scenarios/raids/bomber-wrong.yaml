about: They stay together, and each keg bursts on all three.
content: ../../../config/world
zone: raid_bomber
seconds: 55
players:
  A: {class: veteran, at: [29, 21]}
  B: {class: veteran, at: [26, 20]}
  C: {class: veteran, at: [26, 22]}
steps:
  - {at: 2, every: 0.5, who: A, do: use, skill: sling, target: powder_baron, refused: maybe}
expect:
  - {happens: {event: hit, skill: powder_blast, amount: 180}, times: 3, by: 15}
  - {happens: {event: encounter_wipe}}
  - {never: {event: kill}}
