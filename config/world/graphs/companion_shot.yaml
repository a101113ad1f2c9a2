# yaml-language-server: $schema=schema.json
about: One shot. Its aim follows the leader's level, and the pause after it the support level.
variables:
  support: 2
do:
  hold_ground: yes
  sequence:
    - selector:
        - {if: "roll < min(60, 3 * leader_level)", skill: head_shot}
        - {if: "roll < min(95, 50 + 4 * leader_level)", skill: pistol_shot}
        - skill: grazing_shot
    - selector:
        - check: support >= 3
        - {if: support >= 2, wait: 0.8}
        - wait: 2.5
