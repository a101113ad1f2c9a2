about: A bodyguard returns while the chief lives, and not while he is dead.
content: ../../../config/world
zone: twilight_vale
seconds: 380
players:
  A: {at: [3, 32]}
steps:
  - {at: 1, do: hit, target: chiefs_guards.1, amount: 1000}
  - {at: 60, do: hit, target: chiefs_guards.1, amount: 1000}
  - {at: 61, do: hit, target: camp_chief, amount: 1000}
expect:
  - {state: {who: chiefs_guards, count: 2}, at: 59}
  - {state: {who: chiefs_guards, count: 1}, from: 61, by: 360}
  - {state: {who: chiefs_guards, count: 2}, at: 380}
