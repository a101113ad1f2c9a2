about: A player across a gap is not out of reach for a monster that can shoot that far.
seconds: 10
map: |
  .BM.~~~A.
monsters:
  - {id: archer, hp: 1000, wander: 0, style: ranged}
spawns:
  M: {monster: archer}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 500}
  - {at: 2, who: B, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, target: A}, from: 1.1}
  - {happens: {who: M, event: hit, target: A, outcome: hit}, from: 7}
