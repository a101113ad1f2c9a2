# yaml-language-server: $schema=schema.json
about: Rests and patrols by turns, and deals with whoever it meets on patrol.
runs: always
do:
  states:
    rest:
      do: {use: unless_attacked, with: {task: stand}}
      next:
        - {to: patrol, after: 30}
    patrol:
      do: {use: unless_attacked, with: {task: patrol}}
      next:
        - {to: rest, if: not sees_enemy, for: 30}
        - {to: attack, if: enemy_distance <= 5}
        - {to: chase, if: sees_enemy}
    chase:
      enter: {say: 301}
      do: {chase: 4}
      next:
        - {to: attack, if: enemy_distance <= 5}
    attack:
      do: fight
      next:
        - to: patrol
          if: not sees_enemy
          for: 5
          do: [{say: 302}, stand_down]
