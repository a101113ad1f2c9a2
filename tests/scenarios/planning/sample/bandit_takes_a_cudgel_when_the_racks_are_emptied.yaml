about: The spears are gone while it is on its way to them.
content: ../../../../config/world
zone: toll_fort
seconds: 20
players:
  A: {at: [25.5, 22], hp: 9000}
steps:
  - {at: 1, who: A, do: hit, target: fort_bandits.1, amount: 1}
  - {at: 1.8, do: set, variable: zone.spears, value: 0}
expect:
  - {state: {who: fort_bandits.1, plan: take a cudgel > ring the bell}, at: 2.2}
  - {never: {event: cast, skill: grip_spear}}
  - {happens: {event: emoted, emote: ring}}
