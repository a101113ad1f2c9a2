about: Giving up sends the monster home healed, and nothing after it runs.
seconds: 5
field: [40, 20]
settings: {fade_in: 0}
lines:
  - {id: 1, text: One}
monsters:
  - {id: ogre, hp: 100, wander: 0, graph: plan}
graphs:
  plan:
    do: [{move_to: [10, 14]}, give_up, {say: 1}]
spawns:
  M: {monster: ogre, at: [10, 10]}
players:
  A: {at: [11, 10]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 30}
expect:
  - {happens: {who: M, event: go_home}, from: 2, by: 2.15}
  - {state: {who: M, mode: idle, hp: 100, distance: [0, 0.1], to: [10, 10]}, from: 3.4, by: 5}
  - {never: {event: say, line: 1}}
