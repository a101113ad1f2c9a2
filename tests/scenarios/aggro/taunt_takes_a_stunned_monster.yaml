about: A monster that is taunted while stunned faces the taunter when the stun ends, as it would have without the stun.
seconds: 9
map: |
  .AMB.
settings: {block_rate: 0%}
statuses:
  - {id: dazed, effect: stun, duration: 5}
skills:
  - {id: stone, range: 10, status: dazed}
  - {id: jeer, range: 10, threat_effect: taunt}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 120}
  - {at: 1.5, who: A, do: use, skill: stone, target: M}
  - {at: 2, who: B, do: use, skill: jeer, target: M}
expect:
  - {state: {who: M, status: dazed}, from: 2, by: 6.4}
  - {state: {who: M, target: B}, from: 7}
