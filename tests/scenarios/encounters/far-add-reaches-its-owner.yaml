about: "An add from 50 m away reaches its owner."
seconds: 25
field: [80, 40]
markers: {burrow: {at: [70, 20]}}
skills: [{id: feed, aim: ally, range: 3, heal: 200}]
monsters: [{id: boss, hp: 1000, damage: 1, wander: 0}, {id: grub, hp: 50, damage: 1, speed: 3, graph: crawl}]
graphs:
  crawl:
    do: [{skill: feed, target: owner}, leave]
rules: [{monster: boss, action: summon, summon: grub, count: 2, arguments: at = burrow, uses: 1}]
players: {A: {at: [21, 20]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 600}, {at: 3, every: 1, until: 14, who: A, do: hit, target: grub.1, amount: 1}]
expect:
  - {state: {who: M, hp: 800}, at: 25}
settings: {fade_in: 0, block_rate: 0%}
spawns: {M: {monster: boss, at: [20, 20]}}
