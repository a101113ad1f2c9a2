# What `aggrod probe` tries. `tactics.rs` says what each key means. Two numbers are a range, from which each try draws anew.

run:
  - {post: open, distance: [12, 24], moves: run, is_slower: true, shoots_every: [2, 6]}
circle:
  - {post: open, distance: [2, 9], moves: circle, is_slower: true, shoots_every: [1, 3]}
kite:
  - {post: open, distance: [4, 12], moves: kite, shoots_every: [0.5, 2]}
chase_down:
  - {post: open, distance: [2, 4], moves: follow, shoots_every: [1, 2]}
long_pull:
  - {post: far, distance: [24, 34], shoots_every: [3, 8]}
pillar_hump:
  - {post: open, distance: [3, 12], moves: duck, period: [1.5, 4], shoots_every: [0.5, 1]}
ledge:
  - {post: ledge, moves: hop, period: [3, 12], shoots_every: [0.5, 2]}
door_dance:
  - {post: behind_door, shoots_every: [0.5, 1], doors_every: [0.6, 4]}
safe_floor_hop:
  - {post: safe_edge, lures: true, moves: hop, period: [1.5, 4.5], shoots_every: [0.5, 1]}
poison_and_hide:
  - post: far
    distance: [16, 28]
    uses: [{skill: poison, on: monster}, {skill: hide, at: [0.2, 0.5], every: [4.2, 5]}]
pet_from_safety:
  - {post: safe_edge, lures: true, moves: leave, uses: [{skill: pet}], shoots_every: [1, 3]}
pet_left_behind:
  - {post: far, distance: [4, 8], moves: leave, waits: [2, 5], uses: [{skill: pet}], shoots_every: [60, 60]}
leash_edge:
  - {post: leash_edge, lures: true, moves: hop, period: [2, 6], shoots_every: [0.5, 2]}
split_pull:
  - {post: far, distance: [12, 24], shoots_every: [60, 60], uses: [{skill: hide, at: [1, 2.5], every: [4, 4]}]}
  - {post: open, distance: [8, 16], joins: [0.5, 1.5], shoots_every: [1, 1], shoots_mate: true}
distant_healer:
  - {post: open, distance: [2, 3], moves: follow, shoots_every: [2, 3], damage: 0.02}
  - {post: far, distance: [6, 12], moves: leave, waits: [1, 3], uses: [{skill: renew, on: first_player}]}
threat_ping_pong:
  - {post: far, distance: [10, 22], shoots_every: [1, 2]}
  - {post: opposite, distance: [10, 22], joins: [0.5, 2], shoots_every: [2, 4], damage: 3}
chain_control:
  - post: far
    distance: [6, 14]
    shoots_every: [1, 2]
    uses:
      - {skill: root, on: monster, every: [6, 12]}
      - {skill: stun, on: monster, at: [2, 4], every: [6, 12]}
      - {skill: fear, on: monster, at: [5, 7], every: [6, 12]}
