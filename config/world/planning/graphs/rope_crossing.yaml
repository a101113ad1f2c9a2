about: One try at the rope. It scores its level, and a fall costs 2. A trick is risky until the easier ones are done.
parameters: {trick: , level: }
variables: {crossings: 0, points: 0, bare: no, pole: no, chair: no, carry: no}
do:
  sequence:
    - move_to: home
    - emote: $trick
    - advance
    - selector:
        - if: roll >= 10 + 25 * ($level - 1 - crossings)
          set: {$trick: yes, crossings: crossings + 1, points: points + $level}
        - [{emote: fall}, {set: {points: points - 2}}, fail]
