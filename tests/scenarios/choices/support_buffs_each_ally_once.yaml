about: A support monster buffs each of its allies, and not again while the buff lasts.
seconds: 8
field: [30, 10]
settings: {fade_in: 0}
statuses:
  - {id: blessed, effect: damage_dealt, factor: 200%, duration: 20}
skills:
  - {id: bless, delivery: spell, aim: ally, range: 15, status: blessed}
monsters:
  - {id: brute, hp: 100, wander: 0}
  - {id: shaman, hp: 100, wander: 0, style: support, skills: [bless]}
spawns:
  B: {monster: brute, at: [11, 5], group_name: band}
  C: {monster: brute, at: [11, 6], group_name: band}
  S: {monster: shaman, at: [13, 5], group_name: band}
players:
  A: {at: [10, 5]}
steps:
  - {at: 1, who: A, do: hit, target: B, amount: 1}
expect:
  - {never: {who: S, event: cast}, by: 0.95}
  - {happens: {who: S, event: cast, target: B}, times: 1}
  - {happens: {who: S, event: cast, target: C}, times: 1}
  - {state: {who: brute, status: blessed}, from: 3}
