# yaml-language-server: $schema=schema.json
about: Where a companion goes, by its mode.
variables:
  # It should stand between its leader and the enemy.
  screens: no
  # It has met enemies, and has yet to deal with them.
  halted: no
do:
  loop: forever
  services:
    - every: 0.2
      do:
        set:
          screens: sees_enemy and (leader_hp <= 30% or in_state:guard and enemies_behind == 0)
          halted: enemy_distance <= 13 or halted and target_distance <= 16
  states:
    stay:
      next:
        - {to: to_point, if: screens}
        - {to: to_area, if: in_state:advance and not halted}
        - {to: to_leader, if: in_state:fetch or in_state:follow or in_state:guard and leader_distance > 4}
    to_point:
      do:
        - {if: leader_hp <= 30%, cooldown: 10, say: 403, optional: yes}
        - {move_to: before_leader, within: 0.5, optional: yes}
        - {if: leader_hp <= 30%, skill: draw_fire, target: nearest_leader, hold_ground: yes, optional: yes}
        - wait: 1
      next:
        - {to: stay, if: not screens}
    to_area:
      do: [{advance: , optional: yes}, stand]
      next:
        - {to: stay, if: screens or halted or not in_state:advance}
    to_leader:
      do: [{move_to: leader, within: 2, optional: yes}, {wait: 0.3}]
      next:
        - {to: stay, if: screens or in_state:advance or in_state:wait or in_state:guard and leader_distance <= 3}
