about: A `cannot_reach` rule ignores a distant attacker that it can walk to, and fires for one across a gap.
seconds: 5
map: |
  ........~~...
  A....M..~~.B.
  ........~~...
lines:
  - {id: roar, text: Grr!}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: say, line: roar, conditions: [cannot_reach]}
spawns:
  M: {monster: ogre}
players:
  A: {}
  B: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 5}
  - {at: 3, who: B, do: hit, target: M, amount: 1}
expect:
  - {state: {who: M, rule: say, why_not: no attacker is out of its reach}, from: 1.1, by: 2.9}
  - {happens: {event: say, reason: cannot_reach}, from: 3, by: 3.2}
