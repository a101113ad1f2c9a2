# yaml-language-server: $schema=schema.json
about: Moves into range and throws a boulder, but strikes whoever is beside it.
do:
  selector:
    - if: target_distance <= 3
      do: attack
    - use: throw
      with: {missile: boulder, pause: 2}
