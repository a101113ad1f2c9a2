about: Someone for whom it does not exist does not keep it there.
seconds: 10
field: [30, 10]
settings: {fade_in: 0, host_tags: cursed}
zone_variables: [{id: on, start: "yes"}]
monsters: [{id: ghost, hp: 100, wander: 0, exists_for: "it.tag:cursed"}]
spawns: {M: {monster: ghost, at: [14,5], condition: zone.on}}
players: {B: {at: [10, 5]}}
steps: [{at: 2, do: set, variable: zone.on, value: 0}]
expect:
  - {state: {who: M, count: 0}, from: 5}
