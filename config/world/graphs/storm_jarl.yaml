# yaml-language-server: $schema=schema.json
about: A boss in three phases, with oarsmen, lightning to step out of, and wrath after three minutes.
variables:
  bolts: 0
do:
  # Where two layers want the body, the first has it.
  layers:
    - if: fight_time >= 180
      buff: wrath
      line: 323

    - states:
        duel:
          enter: {say: 320}
          do:
            - {do: attack, loop: 3}
            - skill: cleave
          next:
            - {to: oarsmen, if: hp <= 70%}

        oarsmen:
          enter: {set_phase: 2}
          do:
            # Without this the node, and its service with it, would start anew after each lightning.
            loop: forever
            services:
              - every: 25
                do: {if: summons < 2, summon: oarsman, count: 2, radius: 5, line: 321}
            selector:
              - cooldown: 10
                abort: lower_priority
                skill: lightning
                target: random
              - fight
          next:
            - {to: storm, if: hp <= 35%}

        storm:
          enter: {set_phase: 3, line: 322}
          do:
            utility:
              - name: lightning on whoever keeps away
                score: [{of: target_distance, from: 0, to: 8, curve: root}, 1 - bolts / 3]
                sequence:
                  - {skill: lightning, target: farthest}
                  - set: {bolts: bolts + 1}
              - name: close in
                score: 0.3
                sequence:
                  - use: three_blows
                  - set: {bolts: 0}
            margin: 1
