about: The Warden, shot through its doorway, shuts the attacker out, resets, and opens again at full HP.
seconds: 10
content: ../../../config/world
level: the_ossuary
settings: {fade_in: 0}
spawns:
  W: {monster: ossuary_warden, at: [37, 4.5, 14]}
players:
  A: {class: hunter, at: [28, 4.5, 14]}
steps:
  - {at: 1, who: A, do: attack, target: W}
expect:
  - {state: {closed: chamber_door}, from: 1.2, by: 5.9}
  - {happens: {who: W, event: go_home, reason: nobody_in_reach}, from: 5.9, by: 6.4}
  - {state: {who: W, mode: idle, hp: 1500, open: chamber_door}, from: 9}
