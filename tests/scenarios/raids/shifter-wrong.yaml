about: One who stands in the stomps dies, and the bear goes home a hermit.
content: ../../../config/world
zone: raid_shifter
seconds: 40
players:
  A: {class: veteran, at: [24, 21]}
steps:
  - {at: 2, who: A, do: hit, target: grey_hermit, amount: 800}
expect:
  - {order: [{event: become}, {event: hit, skill: bear_stomp}, {who: A, event: death}, {event: go_home}]}
  - {state: {who: grey_hermit, hp: 1600, holds: "type:grey_hermit"}, at: 40}
