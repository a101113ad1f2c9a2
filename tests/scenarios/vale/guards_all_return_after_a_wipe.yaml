about: The party kills both bodyguards and then falls. They are back as the chief resets.
content: ../../../config/world
zone: twilight_vale
seconds: 14
players:
  A: {at: [94, 11]}
steps:
  - {at: 1, who: A, do: hit, target: camp_chief, amount: 10}
  - {at: 2, who: A, do: hit, target: chiefs_guards.1, amount: 1000}
  - {at: 5, who: A, do: hit, target: chiefs_guards.2, amount: 1000}
  - {at: 10, do: hit, target: A, amount: 5000}
expect:
  - {state: {who: chiefs_guards, count: 0}, from: 5.1, by: 10}
  - {order: [{who: camp_chief, event: go_home}, {who: chiefs_guards, event: spawn}], gap: [0, 0.2]}
  - {state: {who: chiefs_guards, count: 2}, at: 14}
