# yaml-language-server: $schema=schema.json
about: Charges from a distance, gores three times, and runs off to charge again.
do:
  selector:
    - if: target_distance > 4
      skill: trample
    - sequence:
        - {do: attack, loop: 3}
        - {back_off: 7, motion: 05_run, speed: 150%}
