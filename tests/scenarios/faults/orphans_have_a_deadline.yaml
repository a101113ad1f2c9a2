about: Summons that outlive an owner's reset, death or removal are gone after the orphan time, even in an empty zone.
seconds: 20
field: [20, 9]
settings: {fade_in: 0, summons_outlive_owner: yes, orphan_time: 10}
monsters:
  - {id: warlock, hp: 100, wander: 0}
  - {id: imp, hp: 10, wander: 0}
rules:
  - {monster: warlock, action: summon, summon: imp, count: 2, conditions: on_combat}
spawns:
  K: {monster: warlock, count: 3, at: [8, 4], radius: 3}
players:
  A: {at: [6, 4]}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
  - {at: 1, who: A, do: hit, target: K.2, amount: 1}
  - {at: 1, who: A, do: hit, target: K.3, amount: 1}
  - {at: 3, who: A, do: hit, target: K.1, amount: 100}
  - {at: 5, do: remove, target: K.2}
  - {at: 7, who: A, do: leave}
expect:
  - {state: {who: imp, count: 6}, from: 2, by: 12.9}
  - {state: {who: imp, count: 4}, from: 13.3, by: 14.9}
  - {state: {who: imp, count: 2}, from: 15.3, by: 16.9}
  - {state: {who: imp, count: 0}, from: 17.5}
