about: A player who is reachable for 0.3 s in every 4 s gets no free kill.
seconds: 40
map: |
  X..............M..............Y~~~
  ..............................~~A~
settings: {fade_in: 0}
monsters:
  - {id: ogre, hp: 300, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, every: 1, who: A, do: hit, target: M, amount: 10}
  - {at: 4, every: 4, who: A, do: teleport, to: X}
  - {at: 4.3, every: 4, who: A, do: teleport, to: A}
expect:
  - {never: {who: M, event: death}}
