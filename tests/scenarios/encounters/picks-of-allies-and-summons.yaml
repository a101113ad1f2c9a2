about: A boss heals the summon with least HP, and buffs the ally that is nearest.
seconds: 5
field: [60, 60]
settings: {fade_in: 0, block_rate: 0%}
picks:
  - {id: weakest_imp, source: summons, rank: it.hp, take: lowest}
  - {id: next_guard, source: allies, filter: "it.type:guard", rank: it.distance, take: lowest}
statuses: [{id: blessed, duration: 60}]
skills: [{id: mend, aim: ally, range: 30, heal: 10}, {id: bless, aim: ally, range: 30, status: blessed}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
  - {id: imp, hp: 100, damage: 1}
  - {id: guard, hp: 100, wander: 0}
rules:
  - {monster: boss, action: summon, summon: imp, count: 2}
  - {monster: boss, action: heal, skill: mend, target: weakest_imp, first_delay: 2, uses: 1}
  - {monster: boss, action: buff, skill: bless, target: next_guard, uses: 1}
spawns:
  M: {monster: boss, at: [30, 30]}
  G: {monster: guard, at: [30, 40]}
  H: {monster: guard, at: [30, 25]}
players:
  T: {at: [31, 30]}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 2, who: T, do: hit, target: imp.2, amount: 50}
expect:
  - {happens: {event: heal, target: imp.2, amount: 10}}
  - {state: {who: H, status: blessed}, at: 4}
  - {state: {who: G, no_status: blessed}, at: 4}
