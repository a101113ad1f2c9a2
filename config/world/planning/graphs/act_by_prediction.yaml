about: Neither order nor risk is written. It tries every order in its head, falls and all.
runs: always
variables: {crossings: 0, points: 0, bare: no, pole: no, chair: no, carry: no}
do:
  predict:
    - {if: not bare, use: cross_bare}
    - {if: not pole, use: cross_pole}
    - {if: not chair, use: cross_chair}
    - {if: not carry, use: cross_carry}
  outcome: points
  ahead: 4
  futures: 24
  otherwise: stand
