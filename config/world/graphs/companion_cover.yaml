# yaml-language-server: $schema=schema.json
about: The cover cycle, which applies only while a companion stays.
variables:
  support: 2
  # Nothing has spoilt the cover that it has found.
  sheltered: no
do:
  loop: forever
  services:
    - every: 0.1
      do: {set: {sheltered: in_state:stay and not in_state:guard and has_cover and target_distance > 3}}
  states:
    no_cover:
      do:
        - wait_until: in_state:stay and not in_state:guard and sees_enemy and target_distance > 5
        - selector: [{find_cover: 7}, [{wait: 2}, fail]]
        - wait: 0.2
      next:
        - {to: to_cover, result: success, if: sheltered}
    to_cover:
      do: {move_to: cover}
      next:
        - {to: no_cover, if: not sheltered}
        - {to: no_cover, result: failure}
        - {to: crouch, result: success, if: cover_is_low}
        - {to: hidden, result: success}
    crouch:
      do: [{buff: duck, optional: yes}, stand]
      next:
        - {to: no_cover, if: not sheltered}
        - {to: hidden, after: 0.3}
    hidden:
      do: [{if: cover_is_low, buff: duck, optional: yes}, {stand: 0.2}]
      next:
        - {to: no_cover, if: not sheltered}
        - {to: peek, if: support >= 3 or leader_shooters >= 2, after: 0.2}
        - {to: peek, after: 1.5}
    peek:
      do: [{move_to: peek}, {stand: 0.3}]
      next:
        - {to: no_cover, if: not sheltered}
        - {to: no_cover, result: failure}
        - {to: spring_out, result: success, if: sees_enemy and hp > 25%}
        - {to: back_to_cover, result: success}
    spring_out:
      next:
        - {to: no_cover, if: not sheltered}
        - {to: back_to_cover, after: 2.5}
    back_to_cover:
      do: {move_to: cover}
      next:
        - {to: no_cover, if: not sheltered}
        - {to: no_cover, result: failure}
        - {to: hidden, result: success}
