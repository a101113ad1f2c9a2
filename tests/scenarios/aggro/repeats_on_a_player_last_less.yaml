about: A monster that stuns again and again holds a player for 2 s, then 1 s, then half a second.
seconds: 9
map: |
  .MA.
statuses:
  - {id: dazed, effect: stun}
skills:
  - {id: bash, damage: 1, status: dazed, cooldown: 3}
monsters:
  - {id: hag, hp: 1000, wander: 0, damage: 0, skills: bash}
spawns:
  M: {monster: hag}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - order:
      - {who: A, event: status, duration: 2}
      - {who: A, event: status, duration: 1}
      - {who: A, event: status, duration: 0.5}
