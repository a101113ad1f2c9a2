about: A bomb dies by a rule and gives its target the kill. A wisp dies by its graph, once the referee lets it.
seconds: 8
field: [40, 20]
settings: {fade_in: 0, block_rate: 0%}
monsters:
  - {id: bomb, hp: 1000, wander: 0}
  - {id: wisp, hp: 1000, wander: 0, graph: fade}
lines:
  - {id: bang, text: Bang!}
graphs:
  fade:
    do: [{wait: 1}, die]
rules:
  - {monster: bomb, action: die, target: current, conditions: fight_time >= 1}
  - {monster: bomb, action: say, line: bang, conditions: on_death}
spawns:
  M: {monster: bomb, at: [10, 3]}
  W: {monster: wisp, at: [10, 10]}
players:
  A: {at: [9, 3]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 3, do: referee_refusing}
  - {at: 3, who: A, do: hit, target: W, amount: 1}
  - {at: 4.5, do: referee_prompt}
expect:
  - {order: [{who: M, event: die, target: A}, {who: M, event: say}, {who: M, event: death, credit: A}], from: 2, by: 2.2}
  - {happens: {who: W, event: die, target: none, in_graph: fade}, from: 4, by: 4.4}
  - {state: {who: W, mode: fighting}, at: 4.9}
  - {happens: {who: W, event: death, killer: none, credit: none}, from: 5}
