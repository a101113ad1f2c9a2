about: The first stage that is not done. A fall fails the tree, which starts again.
runs: always
variables: {crossings: 0, points: 0, bare: no, pole: no, chair: no, carry: no}
do:
  sequence:
    - selector: [{check: bare}, {use: cross_bare}]
    - selector: [{check: pole}, {use: cross_pole}]
    - selector: [{check: chair}, {use: cross_chair}]
    - selector: [{check: carry}, {use: cross_carry}]
    - stand
