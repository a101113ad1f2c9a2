about: With two parties, a group of spawns takes orders only from the director that is nearer to it.
seconds: 3
field: [200, 20]
settings: {fade_in: 0}
director: fate
graphs:
  plan:
    runs: always
    do:
      - {order: attack, group: gate, optional: yes}
      - stand
monsters:
  - {id: fate, hp: 1, graph: plan}
  - {id: imp, hp: 100, wander: 0, home_range: 3}
spawns:
  H: {monster: imp, group_name: gate, at: [170, 10]}
players:
  A: {at: [5, 10]}
  B: {at: [190, 10]}
expect:
  - {happens: {who: H, event: chase, target: B, other: fate.2}}
  - {never: {who: fate.1, event: order}}
