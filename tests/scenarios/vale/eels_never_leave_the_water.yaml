about: Eels bite someone on the jetty, and do not follow them ashore.
content: ../../../config/world
zone: twilight_vale
seconds: 30
players:
  A: {at: [48.5, 40.5]}
steps:
  - {at: 1, who: A, do: hit, target: mere_eels.1, amount: 1}
  - {at: 8, who: A, do: move, to: [48.5, 28]}
expect:
  - {happens: {who: mere_eel, event: hit, target: A}, by: 8}
  - {state: {who: mere_eel, z: [37, 48], x: [41, 58]}}
  - {state: {who: mere_eel, mode: idle}, at: 30}
