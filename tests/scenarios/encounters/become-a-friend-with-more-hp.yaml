about: It becomes a type of a friendly faction, and has that type's maximum HP.
seconds: 3
field: [40, 40]
factions: [{id: town, allies: players}]
monsters: [{id: boss, hp: 1600, wander: 0}, {id: bear, hp: 2400, faction: town, wander: 0}]
rules: [{monster: boss, action: become, hp_below: 50%, arguments: monster = bear}]
spawns: {M: {monster: boss, at: [20, 20]}}
players: {A: {at: [19, 20]}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 800}]
expect: [{state: {who: M, holds: "type:bear and max_hp == 2400"}, at: 3}]
