about: Its life comes first, and the bell that it no longer counts on goes to another.
content: ../../../../config/world
zone: toll_fort
seconds: 20
players:
  A: {at: [25.5, 22], hp: 9000}
steps:
  - {at: 1, who: A, do: hit, target: fort_bandits.1, amount: 1}
  - {at: 2, who: A, do: hit, target: fort_bandits.1, amount: 140}
expect:
  - {state: {who: fort_bandits.2, rival: "raise the alarm: no plan: nothing makes `zone.fort_alarm` true"}, at: 1.8}
  - {state: {who: fort_bandits.1, plan: bind its wounds}, at: 2.2}
  - {happens: {who: fort_bandit, event: plan, goal: raise the alarm}, from: 2, by: 2.3}
  - {happens: {event: emoted, emote: ring}, times: 1}
