about: A silenced player is refused a spell at no cost in cooldown, but can attack.
seconds: 5
field: [30, 9]
settings: {fade_in: 0, block_rate: 0%}
statuses:
  - {id: cursed, effect: silence, duration: 3}
skills:
  - {id: curse, range: 10, status: cursed}
  - {id: bolt, delivery: spell, damage: 30, cooldown: 60}
monsters:
  - {id: ogre, hp: 100, wander: 0, damage: 0}
rules:
  - {monster: ogre, action: debuff, skill: curse, uses: 1}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: attack, target: M}
  - {at: 3.9, who: A, do: use, skill: bolt, target: M, refused: silenced}
  - {at: 4.2, who: A, do: use, skill: bolt, target: M}
expect:
  - {state: {who: M, hp: 89}, from: 2.1, by: 4.15}
  - {state: {who: M, hp: 59}, from: 4.3}
