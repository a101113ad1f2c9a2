about: A kiting caster with no room to back off casts from where it stands.
seconds: 6
map: |
  #####
  #MA..
  #####
monsters:
  - {id: wisp, hp: 100, wander: 0, style: magic_kite, damage: 7, melee_damage: 1}
spawns:
  M: {monster: wisp}
players:
  A: {}
steps:
  - {at: 1, who: A, do: attack, target: M}
expect:
  - {never: {who: M, event: back_off}}
  - {happens: {who: M, event: hit, amount: 7}, times: [3, 4]}
