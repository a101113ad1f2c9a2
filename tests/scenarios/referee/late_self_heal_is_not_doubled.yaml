about: A monster whose self-heal is ruled on late does not ask for it again meanwhile, and is healed once.
seconds: 9
field: [30, 9]
settings: {fade_in: 0}
skills:
  - {id: mend, aim: self, heal: 20, cooldown: 10}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, action: heal, skill: mend, hp_below: 50%}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 0.5, do: referee_late, delay: 3}
  - {at: 1, who: A, do: hit, target: M, amount: 70}
expect:
  - {happens: {who: M, event: cast, skill: mend}, times: 1}
  - {state: {who: M, hp: 30}, from: 1, by: 3.95}
  - {state: {who: M, hp: 50}, from: 4.2}
  - {happens: {who: M, event: hit, target: A}}
