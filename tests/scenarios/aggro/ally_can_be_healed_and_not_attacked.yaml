about: A player can heal an ally but not attack it, and an area attack beside it leaves it unhurt.
seconds: 5
map: |
  .AGM.
settings: {block_rate: 0%}
factions:
  - {id: town, allies: players}
skills:
  - {id: blast, range: 10, area: 5, damage: 20}
  - {id: mend, aim: ally, range: 10, heal: 5}
monsters:
  - {id: farmer, hp: 100, wander: 0, faction: town}
  - {id: goblin, hp: 100, wander: 0}
spawns:
  G: {monster: farmer}
  M: {monster: goblin}
players:
  A: {}
steps:
  - {at: 1, who: A, do: attack, target: G, refused: wrong_target}
  - {at: 1.5, who: A, do: use, skill: mend, target: M, refused: wrong_target}
  - {at: 2, who: A, do: use, skill: blast, target: M}
  - {at: 3, do: hit, target: G, amount: 10}
  - {at: 3.1, who: A, do: use, skill: mend, target: G}
expect:
  - {happens: {who: A, event: hit, target: M, amount: 20}}
  - {never: {who: A, event: hit, target: G}}
  - {happens: {who: A, event: heal, target: G, amount: 5}}
