about: The act is its next stage, and then the rest of the act.
runs: always
variables: {crossings: 0, points: 0, bare: no, pole: no, chair: no, carry: no}
do:
  tasks:
    act:
      - {name: bow, if: crossings == 4, do: [stand]}
      - {name: go_on, do: [{task: next_stage}, {task: act}]}
    next_stage:
      - {name: bare, if: not bare, do: [{use: cross_bare}]}
      - {name: pole, if: not pole, do: [{use: cross_pole}]}
      - {name: chair, if: not chair, do: [{use: cross_chair}]}
      - {name: carry, do: [{use: cross_carry}]}
  otherwise: stand
