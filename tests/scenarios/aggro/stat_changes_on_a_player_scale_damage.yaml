about: An enraged player deals triple damage and a shielded one takes a fifth, each only while the status lasts.
seconds: 6
map: |
  .MA.
statuses:
  - {id: enraged, effect: damage_dealt, factor: 300%}
  - {id: shielded, effect: damage_taken, factor: 20%, duration: 3}
skills:
  - {id: rage, aim: self, status: enraged}
  - {id: ward, aim: self, status: shielded}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 0.5, who: A, do: use, skill: ward}
  - {at: 0.8, who: A, do: use, skill: rage}
  - {at: 1, who: A, do: attack, target: M}
  - {at: 4, who: A, do: attack, target: M}
expect:
  - {order: [{who: A, event: hit, amount: 30}, {who: A, event: hit, amount: 10}]}
  - {order: [{who: M, event: hit, amount: 2}, {who: A, event: status_end, status: shielded}, {who: M, event: hit, amount: 10}]}
