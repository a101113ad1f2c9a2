about: A push goes as far as the wall, and breaks a cast.
seconds: 4
settings: {fade_in: 0, block_rate: 0%}
map: |
  ###########
  #.M.T...#.#
  ###########
skills: [{id: shove, range: 5, effects: push(20)}, {id: nuke, range: 9, damage: 50, delay_before_atk: 2}]
monsters:
  - {id: boss, hp: 10000, damage: 1, wander: 0}
rules: [{monster: boss, action: trigger, skill: shove, first_delay: 1, uses: 1}]
spawns:
  M: {monster: boss}
players:
  T: {}
steps:
  - {at: 1, who: T, do: hit, target: M, amount: 100}
  - {at: 1.5, who: T, do: use, skill: nuke, target: M}
expect:
  - {happens: {who: T, event: teleported, x: [7, 8]}}
  - {never: {event: hit, skill: nuke}}
