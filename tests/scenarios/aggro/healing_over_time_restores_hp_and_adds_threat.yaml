about: Healing over time pulses on a monster and on a player, and half of the player's becomes threat of the healer.
seconds: 5.5
map: |
  .MA..H.
statuses:
  - {id: mending, effect: heal_over_time, amount: 20, duration: 3}
skills:
  - {id: renew, aim: ally, range: 10, status: mending}
rules:
  - {monster: troll, action: buff, skill: renew, uses: 1}
monsters:
  - {id: troll, hp: 1000, wander: 0, damage: 0}
spawns:
  M: {monster: troll}
players:
  A: {}
  H: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 1, do: hit, target: A, amount: 100}
  - {at: 1.5, who: H, do: use, skill: renew, target: A}
expect:
  - {state: {who: M, hp: 960, of: H, threat: 30}, at: 5.5}
  - {state: {who: A, hp: 960}, at: 5.5}
