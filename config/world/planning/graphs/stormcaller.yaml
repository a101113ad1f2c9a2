about: Calls the sky down where most of the party will be.
do:
  selector:
    - use: storm_step
    - predict: [{skill: skyfall, at: chosen}]
      outcome: expected_hits
      otherwise: stand
