about: Baphomet, calm and at half HP or less, heals 9,999 every 5 s until it is above half.
seconds: 40
field: [40, 20]
spawns:
  M: {monster: baphomet, at: [10, 10]}
players:
  A: {at: [38, 10], hp: 100000000}
steps:
  - {at: 2, do: hit, target: M, amount: 349000}
expect:
  - {never: {who: M, event: heal}, by: 1.9}
  - {happens: {who: M, event: heal, target: M, amount: 9999}, times: 2}
  - {state: {who: M, hp: 338998}, at: 40}
