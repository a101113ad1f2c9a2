about: Being of one group does not make them meet.
seconds: 10
field: [30, 10]
settings: {fade_in: 0, host_tags: cursed}
monsters: [{id: orc, hp: 100, wander: 0},{id: ghost, base: orc, exists_for: "it.tag:cursed"}]
spawns: {M: {monster: ghost, at: [15, 5], group_name: g}, N: {monster: orc, at: [17,5], group_name: g}}
players: {A: {at: [12, 5], standing: {tags: [cursed]}}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 50}]
expect:
  - {never: {event: chase, who: N}}
