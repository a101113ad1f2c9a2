about: One bandit takes a spear, rings the bell and fights. A second takes the other spear, and the third a cudgel.
content: ../../../../config/world
zone: toll_fort
seconds: 30
players:
  A: {at: [25.5, 22], hp: 9000}
steps:
  - {at: 1, who: A, do: hit, target: fort_bandits.1, amount: 1}
expect:
  - {state: {who: fort_bandits.1, plan: take a spear > ring the bell}, at: 1.5}
  - order:
      - {who: fort_bandits.1, event: cast, skill: grip_spear}
      - {who: fort_bandits.1, event: emoted, emote: ring}
      - {who: fort_bandits.1, event: hit, target: A}
  - {happens: {event: cast, skill: grip_spear}, times: 2}
  - {happens: {event: cast, skill: grip_cudgel}, times: 1}
  - {happens: {event: emoted, emote: ring}, times: 1}
  - {happens: {who: fort_sleeper, event: hit, target: A}}
  - {never: {event: go_home}}
