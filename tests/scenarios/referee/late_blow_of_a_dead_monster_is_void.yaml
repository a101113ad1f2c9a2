about: A blow that is ruled on after its monster has died does nothing.
seconds: 8
field: [30, 9]
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_late, delay: 2}
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2.5, who: A, do: hit, target: M, amount: 100}
expect:
  - {happens: {who: M, event: swing}, by: 1.2}
  - {state: {who: A, hp: 1000}}
