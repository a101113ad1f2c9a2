about: A rule asks the host and the monster fights on. A yes brings its values, and silence runs out at the deadline.
seconds: 12
map: |
  .A.M.
monsters:
  - {id: judge, hp: 100}
rules:
  - {monster: judge, action: ask, cooldown: 5, target: current, duration: 3, arguments: "question = guilty; values.hp = hp_points"}
  - {monster: judge, action: set_phase, conditions: "answered:guilty", arguments: "phase = event.value:years"}
  - {monster: judge, action: emote, conditions: "unanswered:guilty", emote: shrug}
spawns:
  M: {monster: judge}
players:
  A: {hp: 1000}
steps:
  - {at: 1, do: hit, who: A, target: M, amount: 1}
  - {at: 3.5, do: answer, target: M, question: guilty, value: yes, values: {years: 7}}
  - {at: 10, do: answer, target: M, question: guilty, value: yes, values: {years: 9}}
expect:
  - {happens: {who: M, event: ask, question: guilty}, from: 1, by: 1.2}
  - {happens: {who: M, event: hit}, from: 1.2, by: 3.4}
  - {happens: {who: M, event: set_phase, phase: 7}, from: 3.5, by: 3.7}
  - {happens: {who: M, event: set_phase}, times: 1}
  - {happens: {who: M, event: emote}, from: 9, by: 9.3}
  - {never: {who: M, event: emote}, by: 8.9}
