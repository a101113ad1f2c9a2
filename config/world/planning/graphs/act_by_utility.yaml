about: The trick that is nearest to what it has already done scores most.
runs: always
variables: {crossings: 0, points: 0, bare: no, pole: no, chair: no, carry: no}
do:
  utility:
    - {if: not bare, score: 4 + crossings, do: {use: cross_bare, optional: yes}}
    - {if: not pole, score: 3 + crossings, do: {use: cross_pole, optional: yes}}
    - {if: not chair, score: 2 + crossings, do: {use: cross_chair, optional: yes}}
    - {if: not carry, score: 1 + crossings, do: {use: cross_carry, optional: yes}}
    - {score: 0.5, do: stand}
