about: A boar charges a novice from afar, and ignores a veteran who stands beside it.
content: ../../../config/world
zone: twilight_vale
seconds: 20
players:
  A: {at: [50, 9], level: 12}
  B: {at: [50, 17], level: 1, absent: true}
steps:
  - {at: 10, who: B, do: join}
expect:
  - {never: {who: bramble_boar, event: chase, target: A}}
  - {happens: {who: bramble_boar, event: chase, target: B}}
