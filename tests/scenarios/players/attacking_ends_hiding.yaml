about: A hidden player stays so through a refused attack and a self-heal, and is shown by an attack.
seconds: 7
field: [30, 9]
settings: {fade_in: 0}
statuses:
  - {id: unseen, effect: hidden, duration: 60}
skills:
  - {id: vanish, aim: self, status: unseen}
  - {id: mend, aim: self, heal: 5}
monsters:
  - {id: ogre, hp: 100, wander: 0, temperament: aggressive}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [17, 4]}
steps:
  - {at: 0.5, who: A, do: use, skill: vanish}
  - {at: 1, who: A, do: attack, target: M, refused: out_of_range}
  - {at: 1.5, who: A, do: move, to: [5, 4]}
  - {at: 4, who: A, do: use, skill: mend}
  - {at: 5, who: A, do: attack, target: M}
expect:
  - {state: {who: A, hidden: yes}, from: 0.6, by: 4.95}
  - {state: {who: M, mode: idle}, by: 4.95}
  - {state: {who: A, hidden: no}, from: 5}
  - {happens: {who: M, event: hit, target: A}, from: 5, by: 6}
