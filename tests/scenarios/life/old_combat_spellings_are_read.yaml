about: The old headings for delays and a player's rates, and the motion 31_casting_strat, are read as the present ones.
seconds: 4
map: |
  .AM..NB.
classes:
  - {id: knight, hp: 100, BlockRate: 100%}
  - {id: rogue, hp: 100, MissRate: 100%}
monsters:
  - {id: mage, hp: 100, wander: 0, DelayBeforeAtk: 0.6, delayAfterAttak: 0.7, attack_motion: 31_casting_strat}
  - {id: boar, hp: 100, wander: 0, DelayAfterAtk: 0.9}
spawns:
  M: {monster: mage}
  N: {monster: boar}
players:
  A: {class: knight}
  B: {class: rogue}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 1, who: B, do: hit, target: N, amount: 1}
expect:
  - {happens: {who: M, event: swing, wind_up: 0.6, recovery: 0.7, motion: 31_casting_start}}
  - {happens: {who: N, event: swing, recovery: 0.9}}
  - {happens: {event: hit, target: A, outcome: block}}
  - {happens: {event: hit, target: B, outcome: miss}}
