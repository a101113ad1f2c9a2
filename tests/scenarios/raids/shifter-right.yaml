about: The bear is the same life with the same target and crows, and the kill goes to whoever tagged the hermit.
content: ../../../config/world
zone: raid_shifter
seconds: 45
players:
  A: {class: veteran, at: [24, 21]}
  B: {class: veteran, at: [22, 25]}
  C: {class: veteran, at: [22, 17]}
steps:
  - {at: 1.5, who: B, do: hit, target: grey_hermit, amount: 1}
  - {at: 2, who: A, do: hit, target: grey_hermit, amount: 700}
  - {at: 2, every: 0.4, who: all, do: dodge, refused: maybe}
  - {at: 5, every: 0.5, who: A, do: use, skill: sling, target: grey_hermit, refused: maybe}
  - {at: 10, every: 0.5, who: C, do: use, skill: sling, target: grey_hermit, refused: maybe}
expect:
  - {state: {who: grey_hermit, target: A, holds: "type:moon_bear and max_hp == 2400 and hp <= 50% and summons == 2"}, at: 9}
  - {happens: {event: cast, skill: bear_stomp}}
  - {never: {event: hit, skill: bear_stomp}}
  - {happens: {who: grey_hermit, event: kill, credit: B}, times: 1}
