about: One pins the enemy, and the others go round both sides to its back. If the one falls, another takes its place.
variables: {pinned: no, left_is_taken: no, is_pinning: no}
do:
  tasks:
    ambush:
      - name: pin
        if: is_pinning or not pinned
        do: [{set: {pinned: yes, is_pinning: yes}}, fight]
      - name: stab
        if: not target.facing and target.distance < 4
        do: [{skill: backstab}]
      - name: press
        if: not target.facing and target.distance < 4
        do: [attack]
      - name: flank
        do: [{task: go_round}, {name: get behind, move_to: "offset(target, 1.5, 180)", within: 0.8}, attack]
    go_round:
      - name: left
        if: not left_is_taken
        do: [{set: {left_is_taken: yes}}, {name: go left, move_to: "offset(target, 4.5, -90)", within: 1}]
      - name: right
        do: [{set: {left_is_taken: no}}, {name: go right, move_to: "offset(target, 4.5, 90)", within: 1}]
  otherwise: fight
