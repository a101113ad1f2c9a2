# yaml-language-server: $schema=schema.json
about: Crosses a rope, as far as its lean and the rope's sway allow. Both are set from outside.
# Each pair of states has its own limit, so at some values, such as a sway of 5 with no lean, it comes to rest in none.
runs: always
variables:
  lean: 0
  sway: 0
do:
  states:
    rest:
      do: stand
      next:
        - {to: walk, if: sway < 4}
        - {to: balance, if: lean + sway < 12}
    walk:
      do: patrol
      next:
        - {to: rest, if: sway > 4}
        - {to: balance, if: lean > 6}
    balance:
      do: stand
      next:
        - {to: rest, if: lean + sway > 12}
        - {to: walk, if: lean < 6}
