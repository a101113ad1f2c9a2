about: Each kill costs standing, and below a limit the others attack on sight.
seconds: 8
field: [30, 10]
settings: {fade_in: 0}
factions: [{id: tribe}]
monsters: [{id: elf, hp: 10, wander: 0, faction: tribe, temperament: aggressive, sight: 10, hostile_to: "it.standing:elves < 0"}]
rules: [{monster: elf, action: add_standing, conditions: on_death, arguments: [standing = elves, amount = -10]}]
spawns: {K: {monster: elf, count: 3, at: [10, 5], radius: 2}}
players: {A: {at: [5, 5], standing: {numbers: {elves: 15}}}}
steps: [{at: 1, every: 3, until: 4, who: A, do: hit, target: K, amount: 10}]
expect:
  - {state: {who: A, holds: "standing:elves == 5"}, at: 2}
  - {never: {who: K.3, event: chase}, by: 3.9}
  - {happens: {who: K.3, event: chase, target: A}}
