about: Six seconds of fear put off by six seconds the reset of a monster that can reach nobody.
seconds: 13
map: |
  .......M~~~A.
settings: {block_rate: 0%}
statuses:
  - {id: afraid, effect: fear, duration: 6}
skills:
  - {id: howl, range: 10, status: afraid}
monsters:
  - {id: ogre, hp: 100, wander: 0}
spawns:
  M: {monster: ogre}
players:
  A: {}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 1}
  - {at: 2, who: A, do: use, skill: howl, target: M}
expect:
  - {never: {event: go_home}, by: 11.7}
  - {happens: {who: M, event: go_home, reason: nobody_in_reach}, from: 11.7, by: 12.3}
