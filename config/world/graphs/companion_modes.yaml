# yaml-language-server: $schema=schema.json
about: What a companion is about. It needs no body, as the layers beside it do the work.
variables:
  # How far its leader has come along the route in the last half second, and from where.
  gain: 0
  mark: 0
do:
  loop: forever
  services:
    - every: 0.5
      do: {set: {gain: leader_progress - mark, mark: leader_progress}}
  states:
    advance:
      next:
        - {to: follow, if: leader_progress > progress + 6}
        - {to: follow, if: leader_progress > progress and gain > 0.5, for: 2}
        - {to: wait, if: leader_distance > 12 and leader_progress <= progress}
    wait:
      next:
        - {to: advance, if: leader_distance <= 6 or leader_progress > progress}
        - {to: fetch, after: 8, do: {say: 402}}
    fetch:
      next:
        - {to: guard, if: leader_distance <= 3}
    follow:
      next:
        - {to: guard, if: not leader_moving and leader_distance <= 3, for: 0.5}
    guard:
      next:
        - {to: follow, if: leader_progress > progress + 6}
        - {to: follow, if: leader_progress > progress and gain > 0.5, for: 2}
        - {to: advance, if: enemies_behind == 0 and enemies_ahead > 0 and progress > leader_progress + 1}
