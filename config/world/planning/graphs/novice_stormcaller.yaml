about: Calls the sky down where its target is.
do:
  selector:
    - use: storm_step
    - {skill: skyfall, at: target}
    - stand: 0.1
