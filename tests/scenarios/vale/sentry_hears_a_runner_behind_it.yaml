about: The same way without sneaking is heard.
content: ../../../config/world
zone: twilight_vale
seconds: 7
players:
  A: {class: wayfarer, at: [90, 21.3]}
steps:
  - {at: 1.5, who: A, do: move, to: [76, 21.3]}
expect:
  - {order: [{who: camp_sentry, event: suspect}, {who: camp_sentry, event: chase, target: A}]}
