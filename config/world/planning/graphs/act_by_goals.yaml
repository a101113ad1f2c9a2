about: No order is written. A trick costs its risk, so the cheapest plan starts with the easiest.
runs: always
variables: {crossings: 0, points: 0, bare: no, pole: no, chair: no, carry: no}
do:
  goals: [{name: the whole act, want: bare and pole and chair and carry}]
  steps:
    - {if: not bare, use: cross_bare, cost: 1}
    - {if: not pole, use: cross_pole, cost: "1 + max(0, 1 - crossings)"}
    - {if: not chair, use: cross_chair, cost: "1 + max(0, 2 - crossings)"}
    - {if: not carry, use: cross_carry, cost: "1 + max(0, 3 - crossings)"}
  otherwise: stand
