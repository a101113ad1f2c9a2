about: A player who stays on safe floor brings no peak, and so no larger wave.
seconds: 120
content: ../../../config/world
level: the_bastion
director: siege_director
players:
  A: {at: [23.5, 19], hp: 260}
expect:
  - {never: {who: siege_director, event: enter, state: peak}}
  - {happens: {who: siege_director, event: place}, times: 1}
