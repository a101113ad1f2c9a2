about: It loses a runner, searches where it last saw them, and goes back.
content: ../../../config/world
zone: twilight_vale
seconds: 45
players:
  A: {class: wayfarer, at: [81.5, 33]}
steps:
  - {when: {who: camp_sentry, event: chase}, after: 0.5, who: A, do: teleport, to: [80, 46]}
expect:
  - order:
      - {who: camp_sentry, event: suspect}
      - {who: camp_sentry, event: chase, target: A}
      - {who: camp_sentry, event: suspect, x: [81, 82], z: [32, 34]}
      - {who: camp_sentry, event: search}
      - {who: camp_sentry, event: end_search}
      - {who: camp_sentry, event: move, x: [74, 75], z: [25, 26]}
