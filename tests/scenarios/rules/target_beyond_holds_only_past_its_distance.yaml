about: A `target_beyond:6` rule does not hold at exactly 6 m, and does just past it.
seconds: 4
field: [20, 10]
lines:
  - {id: roar, text: Come back!}
monsters:
  - {id: archer, hp: 100, wander: 0, style: ranged}
rules:
  - {monster: archer, action: say, line: roar, conditions: ["target_beyond:6"]}
spawns:
  M: {monster: archer, at: [10, 5]}
players:
  A: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, who: A, do: teleport, to: [3.9, 5]}
expect:
  - {state: {who: M, rule: say, why_not: not beyond 6 m}, at: 2}
  - {happens: {event: say, reason: target_beyond}, from: 3, by: 3.2}
