# yaml-language-server: $schema=schema.json
about: Fights as anyone does until half dead. Then it runs in and hacks in bursts, and must catch its breath after each.
do:
  states:
    steady:
      do: fight
      next:
        - {to: berserk, if: hp <= 50%}
    berserk:
      enter: {say: 310}
      do:
        motion: 05_run
        speed: 150%
        sequence:
          - {buff: frenzy, optional: yes}
          - {skill: hack, loop: 4}
          - stand: 2
