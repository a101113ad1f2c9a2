# yaml-language-server: $schema=schema.json
about: Stands for a moment, as a warning.
do:
  stand: 1
