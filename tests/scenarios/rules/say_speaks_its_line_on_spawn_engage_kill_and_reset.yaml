about: Each event of a won fight brings its own line, once and at its own time.
seconds: 7
field: [20, 10]
lines:
  - {id: yawn, text: Another day.}
  - {id: halt, text: Halt!}
  - {id: gloat, text: Too easy.}
  - {id: leave, text: Back to my post.}
monsters:
  - {id: guard, hp: 100, wander: 0}
rules:
  - {monster: guard, name: yawn, action: say, line: yawn, conditions: [on_spawn]}
  - {monster: guard, name: halt, action: say, line: halt, conditions: [on_engage]}
  - {monster: guard, name: gloat, action: say, line: gloat, conditions: [on_kill]}
  - {monster: guard, name: leave, action: say, line: leave, conditions: [on_reset]}
spawns:
  M: {monster: guard, at: [10, 5]}
players:
  A: {at: [9, 5], hp: 20}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
expect:
  - {happens: {event: say, line: yawn, reason: on_spawn}, by: 0.3}
  - {happens: {event: say, line: halt, reason: on_engage}, from: 1, by: 1.2}
  - {state: {who: M, rule: gloat, why_not: waits for on_kill}, at: 2}
  - order:
      - {who: A, event: death}
      - {event: say, line: gloat, reason: on_kill}
      - {event: say, line: leave, reason: on_reset}
  - {happens: {event: say}, times: 4}
