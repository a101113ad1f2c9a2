# yaml-language-server: $schema=schema.json
about: Two quick blows and a heavy one.
do:
  - skill: hack
  - skill: hack
  - skill: cleave
