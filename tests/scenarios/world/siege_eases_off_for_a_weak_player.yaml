about: A player who is hard pressed is spared the peak, and gets time to recover.
seconds: 45
content: ../../../config/world
level: the_bastion
director: siege_director
players:
  A: {at: [31.5, 27.5], hp: 260}
seeds: 3
expect:
  - {happens: {who: siege_director, event: enter, from: build_up, state: relax, reason: compared}}
  - {never: {who: siege_director, event: enter, state: peak}}
  - {never: {who: A, event: death}, by: 30}
