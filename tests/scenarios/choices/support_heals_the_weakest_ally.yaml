about: A support monster heals the ally that is worst off, and casts no heal while all are whole.
seconds: 7
field: [30, 10]
settings: {fade_in: 0}
skills:
  - {id: mend, delivery: spell, aim: ally, range: 15, heal: 50, cooldown: 2}
monsters:
  - {id: brute, hp: 100, wander: 0}
  - {id: shaman, hp: 100, wander: 0, style: support, damage: 0, skills: [mend]}
spawns:
  B: {monster: brute, at: [11, 5], group_name: band}
  C: {monster: brute, at: [11, 6], group_name: band}
  S: {monster: shaman, at: [13, 5], group_name: band}
players:
  A: {at: [10, 5]}
steps:
  - {at: 1, who: A, do: hit, target: B, amount: 0}
  - {at: 3, who: A, do: hit, target: B, amount: 20}
  - {at: 3, who: A, do: hit, target: C, amount: 40}
expect:
  - {state: {who: S, mode: fighting}, from: 1.5}
  - {never: {who: S, event: cast}, by: 2.95}
  - order: [{who: S, event: heal, target: C, amount: 40}, {who: S, event: heal, target: B, amount: 20}]
    gap: [2, 2.2]
