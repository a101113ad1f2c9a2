about: After 180 s the jarl takes on her wrath, once, and strikes three times as hard.
seconds: 187
tick_rates: [10]
content: ../../../config/world
field: [60, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: storm_jarl, at: [20, 15]}
players:
  A: {at: [21.5, 15], hp: 100000}
expect:
  - {never: {event: cast, skill: wrath}, by: 180}
  - {happens: {who: M, event: cast, skill: wrath, line: 323}, from: 180, by: 181.7}
  - {happens: {event: cast, skill: wrath}, times: 1}
  - {never: {event: hit, amount: 60}, by: 180}
  - {happens: {who: M, event: hit, skill: attack, amount: 60}, from: 180, by: 187}
