# yaml-language-server: $schema=schema.json
about: Throws, and stands a moment.
parameters:
  missile:
  pause: 1
do:
  - skill: $missile
  - stand: $pause
