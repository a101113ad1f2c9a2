about: Only the HP really restored counts, so healing someone at full HP does not even list the healer.
seconds: 4
map: |
  .MA..H.
skills:
  - {id: mend, aim: ally, range: 10, heal: 300}
monsters:
  - {id: dummy, hp: 1000, wander: 0, damage: 0}
spawns:
  M: {monster: dummy}
players:
  A: {}
  H: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1.5, who: H, do: use, skill: mend, target: A}
  - {at: 2.5, do: hit, target: A, amount: 40}
  - {at: 3, who: H, do: use, skill: mend, target: A}
expect:
  - {state: {who: M, listed: 1}, from: 1.1, by: 2.9}
  - {state: {who: M, of: H, threat: 20, target: A}, at: 3.5}
