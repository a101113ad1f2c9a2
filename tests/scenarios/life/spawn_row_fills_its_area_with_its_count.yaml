about: A spawn row keeps its count of monsters spread over its area, and replaces only the one that died.
seconds: 9
seeds: 20
field: [20, 20]
monsters:
  - {id: boar, hp: 100, wander: 0}
spawns:
  K: {monster: boar, count: 6, at: [10, 10], radius: 5, regen_time: 1}
players:
  A: {at: [1, 1]}
steps:
  - {at: 1, who: A, do: hit, target: K.2, amount: 100}
expect:
  - {state: {who: K, count: 6}, from: 0.1, by: 0.9}
  - {state: {who: K, count: 5}, from: 1.1, by: 5.9}
  - {state: {who: K, count: 6}, from: 8.2}
  - {state: {who: K, to: [10, 10], distance: [0, 5]}, from: 0.1}
  - {happens: {who: K, event: spawn}, times: 7}
  - {rate: {who: K, event: spawn, x: [5, 8]}, per: {who: K, event: spawn}, is: [12%, 40%]}
  - {rate: {who: K, event: spawn, z: [12, 15]}, per: {who: K, event: spawn}, is: [12%, 40%]}
