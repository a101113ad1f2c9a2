# yaml-language-server: $schema=schema.json
about: What a companion shoots with. It has the body only when movement and cover leave it.
variables:
  may_fire: no
do:
  loop: forever
  services:
    - every: 0.1
      do:
        set:
          may_fire: sees_enemy and (in_state:stay or in_state:to_point) and (in_state:no_cover or in_state:spring_out)
  states:
    unarmed:
      next:
        - {to: automatic, if: may_fire and leader_shooters >= 2 and not leader_moving}
        - {to: sidearm, if: may_fire}
    sidearm:
      do:
        - selector:
            - {fixate: adjacent, duration: 1}
            - {if: in_state:guard, fixate: behind_leader, duration: 1}
            - {fixate: nearest_leader, duration: 1}
        - use: companion_shot
      next:
        - {to: unarmed, if: not may_fire}
        - {to: automatic, if: leader_shooters >= 2 and not leader_moving}
    automatic:
      do:
        - {cooldown: 10, say: 404, optional: yes}
        - {skill: sweep, target: random, hold_ground: yes, loop: 5}
      next:
        - {to: unarmed, if: not may_fire}
        - {to: sidearm, if: leader_shooters < 2 or leader_moving}
