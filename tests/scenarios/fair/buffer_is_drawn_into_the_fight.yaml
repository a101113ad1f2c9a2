about: With `buffs_draw_into_fight`, a player who shields someone in a fight is drawn into that fight.
seconds: 8
tick_rates: [10, 20, 60]
field: [20, 10]
settings: {fade_in: 0, buffs_draw_into_fight: yes}
statuses:
  - {id: warded, effect: damage_taken, factor: 10%, duration: 20}
skills:
  - {id: ward, delivery: spell, aim: ally, range: 10, status: warded}
monsters:
  - {id: ogre, hp: 1000, wander: 0}
spawns:
  M: {monster: ogre, at: [10, 5]}
players:
  A: {at: [9, 5]}
  B: {at: [5, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 100}
  - {at: 2, who: B, do: use, skill: ward, target: A}
expect:
  - {state: {who: A, status: warded}, at: 3}
  - {state: {who: B, in_combat: yes}, from: 3}
