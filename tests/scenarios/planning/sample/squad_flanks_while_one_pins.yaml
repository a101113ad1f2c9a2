about: One holds the player's front, and the other two go round different sides and stab. When the first dies, another pins.
content: ../../../../config/world
zone: toll_fort
seconds: 16
players:
  A: {at: [25, 39], hp: 9000}
steps:
  - {at: 0.5, who: A, do: move, to: [25, 40]}
  - {at: 1, who: A, do: hit, target: ambushers.1, amount: 1}
  - {at: 12, who: A, do: hit, target: ambushers.1, amount: 500}
expect:
  - {happens: {event: plan, goal: ambush/pin}, by: 11, times: 1}
  - {happens: {who: ambusher, event: move, x: [28, 31]}, by: 2}
  - {happens: {who: ambusher, event: move, x: [19, 22]}, by: 2}
  - {happens: {who: ambushers.2, event: hit, skill: backstab}, by: 11}
  - {happens: {who: ambushers.3, event: hit, skill: backstab}, by: 11}
  - {happens: {event: plan, goal: ambush/pin}, from: 12, by: 12.3, times: 1}
