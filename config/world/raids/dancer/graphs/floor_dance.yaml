about: Three wedges erupt and the fourth is spared, each in turn. In phase 2 there is hardly a pause.
variables: {spared: 0}
do:
  layers:
    - - set: {spared: "mod(spared, 4) + 1"}
      - {trigger: eruption, at: all_but_one}
      - selector: [{if: phase == 1, wait: 6.5}, {wait: 3.5}]
    - fight
