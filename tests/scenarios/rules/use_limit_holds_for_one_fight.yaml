about: A rule stops after its three uses, and has them all again in the next fight.
seconds: 16
field: [20, 10]
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, cooldown: 1, uses: 3}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [11, 5]}
  C: {at: [17, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 7, who: A, do: leave}
  - {at: 10, who: B, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say}, by: 9.9, times: 3}
  - {state: {who: M, rule: say, why_not: all 3 uses are spent}, at: 6}
  - {happens: {event: say}, from: 10, times: 3}
