about: A player who turns invisible during a wind-up is not hit and stays listed, and the monster takes the next in line.
seconds: 10
field: [9, 9]
settings: {fade_in: 0}
statuses:
  - {id: unseen, effect: hidden, duration: 20}
skills:
  - {id: vanish, aim: self, status: unseen}
monsters:
  - {id: ogre, hp: 9000, wander: 0, delay_before_atk: 1, attack_interval: 2}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
  B: {at: [4, 5]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1000}
  - {at: 1, who: B, do: hit, target: M, amount: 10}
  - {at: 1.7, who: A, do: use, skill: vanish}
expect:
  - {happens: {who: M, event: swing, target: A}, by: 1.6}
  - {never: {who: M, event: swing, target: A}, from: 1.7}
  - {never: {event: hit, target: A}}
  - {state: {who: M, target: B, listed: 2}, from: 2}
  - {happens: {who: M, event: hit, target: B}, by: 4.5}
