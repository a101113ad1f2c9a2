about: A blow aimed at a player who dies and revives before the ruling does not hurt the new life.
seconds: 8
field: [9, 9]
settings: {fade_in: 0, revive_time: 0.5}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [1.5, 0.5]}
players:
  A: {at: [0.5, 0.5]}
steps:
  - {at: 0.5, do: referee_late, delay: 3}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, do: hit, target: A, amount: 1000}
expect:
  - {happens: {who: M, event: swing}, by: 1.2}
  - {never: {who: M, event: hit, outcome: hit}}
  - {state: {who: A, hp: 1000, in_combat: no}, from: 2.6}
