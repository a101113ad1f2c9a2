about: An attack from just beyond its range is refused and costs no cooldown, and one from just within lands.
seconds: 4
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [6.1, 4]}
steps:
  - {at: 0.5, who: A, do: sit}
  - {at: 1, who: A, do: attack, target: M, refused: out_of_range}
  - {at: 1.2, who: A, do: teleport, to: [5.9, 4]}
  - {at: 1.3, who: A, do: attack, target: M}
expect:
  - {state: {who: M, mode: idle, hp: 100}, by: 1.25}
  - {state: {who: A, sitting: yes}, from: 0.5, by: 1.15}
  - {state: {who: M, hp: 90}, from: 1.4}
