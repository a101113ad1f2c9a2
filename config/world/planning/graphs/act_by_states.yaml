about: A state for each stage, left when its crossing has worked.
runs: always
variables: {crossings: 0, points: 0, bare: no, pole: no, chair: no, carry: no}
do:
  states:
    bare: {do: {use: cross_bare}, next: [{to: pole, result: success}]}
    pole: {do: {use: cross_pole}, next: [{to: chair, result: success}]}
    chair: {do: {use: cross_chair}, next: [{to: carry, result: success}]}
    carry: {do: {use: cross_carry}, next: [{to: bow, result: success}]}
    bow: {do: stand}
