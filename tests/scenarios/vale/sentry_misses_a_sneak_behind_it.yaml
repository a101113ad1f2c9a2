about: Someone who sneaks passes close behind the sentry, unheard and unseen.
content: ../../../config/world
zone: twilight_vale
seconds: 7
players:
  A: {class: wayfarer, at: [90, 21.3]}
steps:
  - {at: 1, who: A, do: use, skill: sneak}
  - {at: 1.5, who: A, do: move, to: [76, 21.3]}
expect:
  - {never: {who: camp_sentry, event: suspect}}
  - {never: {who: camp_sentry, event: chase}}
  - {state: {who: A, x: [75, 77]}, at: 7}
