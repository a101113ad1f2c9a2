about: A monster that may heal three times does so three times, and then dies to 12 damage a second.
seconds: 35
field: [9, 9]
settings: {fade_in: 0}
skills:
  - {id: mend, aim: self, heal: 75, cooldown: 6}
monsters:
  - {id: troll, hp: 140, wander: 0, damage: 1}
rules:
  - {monster: troll, action: heal, skill: mend, hp_below: 50%, uses: 3}
spawns:
  M: {monster: troll, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, every: 1, until: 32, who: A, do: hit, target: M, amount: 12}
expect:
  - {happens: {who: M, event: heal}, times: 3}
  - {happens: {who: M, event: death, credit: A}, from: 29, by: 31.1}
