about: A slow counts once for each of its three stacks at most, and a cleanse takes one off.
seconds: 9
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
statuses: [{id: chill, effect: slow, factor: 80%, duration: 30, max_stacks: 3}]
skills: [{id: frost, range: 50, status: chill}, {id: thaw, aim: self, effects: "remove_status(chill, 1)"}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: trigger, skill: frost, cooldown: 0.5, uses: 5}]
spawns:
  M: {monster: boss, at: [30, 30]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 5, who: T, do: move, to: [33, 30]}
  - {at: 7, who: T, do: use, skill: thaw}
expect:
  - {happens: {who: T, event: move, speed: 2.4}}
  - {state: {who: T, holds: "stacks:chill == 3"}, at: 6}
  - {state: {who: T, holds: "stacks:chill == 2"}, at: 8}
