about: One who comes wanted is attacked, and one who stands beside them is not.
content: ../../../config/world
zone: twilight_vale
seconds: 6
players:
  A: {at: [36, 31], standing: {tags: [wanted]}}
  B: {at: [33, 32]}
expect:
  - {happens: {who: town_guard, event: hit, target: A}}
  - {never: {event: chase, target: B}}
