about: With the credit going by most_damage, the kill goes to P. The ledger has what each did, the dead too.
seconds: 6
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%, credit: most_damage}
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
  P: {at: [33, 30]}
  Q: {at: [34, 30]}
  H: {at: [35, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: P, do: hit, target: M, amount: 9000}
  - {at: 2.5, target: P, do: hit, amount: 200}
  - {at: 3, who: H, do: heal, target: P, amount: 150}
  - {at: 4, target: P, do: hit, amount: 5000}
  - {at: 5, who: Q, do: hit, target: M, amount: 5000}
expect:
  - {happens: {who: M, event: kill, credit: P, tagged_by: T}}
  - {happens: {who: P, event: contribution, damage: 9000}}
  - {happens: {who: Q, event: contribution, damage: 900}}
  - {happens: {who: H, event: contribution, damage: 0, healing: 150}}
