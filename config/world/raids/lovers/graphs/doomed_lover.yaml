about: It falls in place of dying. If the other falls within 10 s both die, and otherwise it rises whole.
variables: {fallen: 0}
do:
  states:
    standing:
      enter: {trigger: vow}
      do: fight
      next: [{to: down, if: death_prevented}]
    down:
      enter: [{trigger: swoon}, {set: {fallen: fallen + 1}}]
      do: stand
      next:
        - {to: gone, if: fallen == 2}
        - {to: standing, after: 10, do: [{set: {fallen: fallen - 1}}, {trigger: rise, line: lover_rises}]}
    gone:
      do: die
