about: Each walker crosses bare, with a pole, with a chair and carrying someone, in that order, falls or not.
content: ../../../../config/world
zone: the_big_top
seconds: 130
seeds: 3
players:
  A: {at: [2.5, 16]}
expect:
  - order:
      - {who: by_rules, event: emoted, emote: bare}
      - {who: by_rules, event: emoted, emote: pole}
      - {who: by_rules, event: emoted, emote: chair}
      - {who: by_rules, event: emoted, emote: carry}
  - {state: {who: by_rules, holds: crossings == 4}, at: 130}
  - {state: {who: by_rules, holds: (bare or not pole) and (pole or not chair) and (chair or not carry)}}
  - order:
      - {who: by_states, event: emoted, emote: bare}
      - {who: by_states, event: emoted, emote: pole}
      - {who: by_states, event: emoted, emote: chair}
      - {who: by_states, event: emoted, emote: carry}
  - {state: {who: by_states, holds: crossings == 4}, at: 130}
  - {state: {who: by_states, holds: (bare or not pole) and (pole or not chair) and (chair or not carry)}}
  - order:
      - {who: by_tree, event: emoted, emote: bare}
      - {who: by_tree, event: emoted, emote: pole}
      - {who: by_tree, event: emoted, emote: chair}
      - {who: by_tree, event: emoted, emote: carry}
  - {state: {who: by_tree, holds: crossings == 4}, at: 130}
  - {state: {who: by_tree, holds: (bare or not pole) and (pole or not chair) and (chair or not carry)}}
  - order:
      - {who: by_utility, event: emoted, emote: bare}
      - {who: by_utility, event: emoted, emote: pole}
      - {who: by_utility, event: emoted, emote: chair}
      - {who: by_utility, event: emoted, emote: carry}
  - {state: {who: by_utility, holds: crossings == 4}, at: 130}
  - {state: {who: by_utility, holds: (bare or not pole) and (pole or not chair) and (chair or not carry)}}
  - order:
      - {who: by_tasks, event: emoted, emote: bare}
      - {who: by_tasks, event: emoted, emote: pole}
      - {who: by_tasks, event: emoted, emote: chair}
      - {who: by_tasks, event: emoted, emote: carry}
  - {state: {who: by_tasks, holds: crossings == 4}, at: 130}
  - {state: {who: by_tasks, holds: (bare or not pole) and (pole or not chair) and (chair or not carry)}}
  - order:
      - {who: by_goals, event: emoted, emote: bare}
      - {who: by_goals, event: emoted, emote: pole}
      - {who: by_goals, event: emoted, emote: chair}
      - {who: by_goals, event: emoted, emote: carry}
  - {state: {who: by_goals, holds: crossings == 4}, at: 130}
  - {state: {who: by_goals, holds: (bare or not pole) and (pole or not chair) and (chair or not carry)}}
  - order:
      - {who: by_prediction, event: emoted, emote: bare}
      - {who: by_prediction, event: emoted, emote: pole}
      - {who: by_prediction, event: emoted, emote: chair}
      - {who: by_prediction, event: emoted, emote: carry}
  - {state: {who: by_prediction, holds: crossings == 4}, at: 130}
  - {state: {who: by_prediction, holds: (bare or not pole) and (pole or not chair) and (chair or not carry)}}
