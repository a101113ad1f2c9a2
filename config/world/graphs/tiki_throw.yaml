# yaml-language-server: $schema=schema.json
about: Throws spears from where it stands.
do:
  use: throw
  with: {missile: spear}
  hold_ground: yes
