about: Two hundred chasers all get round a hairpin to their target, and none gives up.
seconds: 9
map: |
  ............
  ..K.........
  ............
  ###########.
  ............
  ..A.........
  ............
settings: {fade_in: 0}
monsters:
  - {id: rat, hp: 100, wander: 0, damage: 1, kin_response: yes}
spawns:
  K: {monster: rat, count: 200, radius: 1.4}
players:
  A: {hp: 100000}
steps:
  - {at: 1, who: A, do: hit, target: K.1, amount: 1}
expect:
  - {state: {who: K, count: 200, target: A, z: [4, 7], distance: [0, 1.5], to: A}, from: 8}
  - {never: {who: K, event: go_home}}
