about: The rope is cut while it fetches its spear, and it never sets off for the bell.
content: ../../../../config/world
zone: toll_fort
seconds: 12
players:
  A: {at: [25.5, 22], hp: 9000}
steps:
  - {at: 1, who: A, do: hit, target: fort_bandits.1, amount: 1}
  - {at: 1.8, do: hit, target: bell_rope, amount: 10}
expect:
  - {state: {who: fort_bandits.1, plan: take a spear > shout}, at: 2.2}
  - {happens: {who: fort_bandit, event: help_call, line: bandit_shouts}, times: 1}
  - {never: {event: occupy, thing: bell}}
