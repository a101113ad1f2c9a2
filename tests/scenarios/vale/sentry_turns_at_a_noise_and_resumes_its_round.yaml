about: It turns at a bird call, searches there, finds nobody, and walks on.
content: ../../../config/world
zone: twilight_vale
seconds: 45
players:
  A: {class: wayfarer, at: [92, 22]}
steps:
  - {at: 2, who: A, do: use, skill: bird_call}
  - {at: 2.2, who: A, do: teleport, to: [92, 40]}
expect:
  - {state: {who: camp_sentry, facing: [345, 360], holds: suspicious}, at: 3}
  - order:
      - {who: camp_sentry, event: say, line: sentry_suspects}
      - {who: camp_sentry, event: search}
      - {who: camp_sentry, event: say, line: sentry_shrugs}
      - {who: camp_sentry, event: move, x: [74, 75], z: [25, 26]}
  - {happens: {who: camp_sentry, event: move, x: [91, 93], z: [21, 23]}}
  - {never: {who: camp_sentry, event: chase}}
