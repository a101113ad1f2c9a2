# yaml-language-server: $schema=schema.json
about: Escorts the player who recruits it along its spawn's route.
runs: always
variables:
  # 1 is low, and 3 is high.
  support: 2
do:
  states:
    free:
      do:
        selector:
          - {if: in_fight, abort: both, use: companion_shot}
          - [{move_to: home, within: 1, optional: yes}, stand]
      next:
        - {to: escort, if: has_leader, do: {say: 401}}
    escort:
      do:
        # Where two layers want the body, the first has it.
        layers:
          - use: companion_modes
          - use: companion_movement
          - use: companion_cover
          - use: companion_weapon
      next:
        - {to: free, if: not has_leader}
        - {to: alone, if: not leader_in_reach}
    alone:
      do:
        selector:
          - {if: sees_enemy, abort: both, use: companion_shot}
          - stand
      next:
        - {to: free, if: not has_leader}
        - {to: escort, if: leader_in_reach}
        - {to: free, after: 60, do: part}
