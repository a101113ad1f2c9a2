about: A bog ooze leaves two oozelings that attack, give no kill credit, and do not split again.
seconds: 8
content: ../../../config/world
field: [40, 30]
settings: {fade_in: 0}
spawns:
  M: {monster: bog_ooze, at: [20, 15]}
players:
  A: {class: rogue, at: [18, 15]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 119}
  - {at: 2, who: A, do: hit, target: M, amount: 1}
  - {at: 6, who: A, do: hit, target: oozeling.1, amount: 30}
expect:
  - {state: {who: oozeling, count: 0}, by: 1.95}
  - {happens: {who: M, event: death, credit: A}, at: 2}
  - {state: {who: oozeling, count: 2, target: A}, from: 3, by: 5.95}
  - {happens: {who: oozeling, event: death, credit: none}, at: 6}
  - {state: {who: oozeling, count: 1}, from: 6}
