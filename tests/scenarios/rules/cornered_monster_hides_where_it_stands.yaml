about: A monster that hides in a corner is invisible for its time.
seconds: 9
map: |
  ############
  .........AM#
  ############
monsters: [{id: m, hp: 100, wander: 0}]
rules: [{monster: m, action: hide, hp_below: 30%}]
spawns: {M: {monster: m}}
players: {A: {}}
steps: [{at: 1, who: A, do: hit, target: M, amount: 85}]
expect: [{state: {who: M, hidden: yes}, from: 1.3, by: 7}]
