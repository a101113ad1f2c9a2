about: On its way home a monster takes no damage, stun or taunt and lists nobody, and once there it can be hurt again.
seconds: 9
field: [30, 4]
statuses:
  - {id: dazed, effect: stun}
skills:
  - {id: stone, range: 30, damage: 10, status: dazed}
  - {id: jeer, range: 30, threat_effect: taunt}
monsters:
  - {id: ogre, hp: 100, wander: 0, home_range: 12}
spawns:
  M: {monster: ogre, at: [2, 2]}
players:
  A: {at: [25, 2]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 50}
  - {at: 5, who: A, do: use, skill: stone, target: M}
  - {at: 5.5, who: A, do: use, skill: jeer, target: M}
  - {at: 6, who: A, do: hit, target: M, amount: 500}
  - {at: 8.5, who: A, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, mode: returning, moving: yes, listed: 0}, from: 4.5, by: 6.9}
  - {happens: {event: hit, target: M, outcome: immune, amount: 0}, times: 3}
  - {never: {who: M, event: status}}
  - {state: {who: M, mode: fighting, hp: 99}, at: 9}
