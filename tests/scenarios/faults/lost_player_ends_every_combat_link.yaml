about: A player who goes quiet beside a harmless creature leaves combat by timeout, and one who is dropped leaves it at once.
seconds: 10
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: sheep, hp: 100, wander: 0, damage: 0}
  - {id: wolf, hp: 100, wander: 0, chase: to_the_end}
spawns:
  M: {monster: sheep, at: [4, 4]}
  N: {monster: wolf, at: [24, 4]}
players:
  A: {at: [5, 4]}
  B: {at: [25, 4]}
steps:
  - {at: 1, who: A, do: attack, target: M}
  - {at: 1, who: B, do: attack, target: N}
  - {at: 3, who: B, do: leave}
expect:
  - {state: {who: A, in_combat: yes}, from: 1.1, by: 5.8}
  - {state: {who: A, in_combat: no}, from: 6.3}
  - {state: {who: N, listed: 1}, from: 1.1, by: 2.9}
  - {state: {who: N, listed: 0, target: none}, from: 3}
  - {state: {who: N, mode: idle, hp: 100}, from: 5}
