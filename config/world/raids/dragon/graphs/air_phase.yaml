about: Out of melee reach, two waves of whelps with a line of fire each, and a landing that wipes all threat.
do:
  - skill: take_wing
  - loop: 2
    do:
      - {summon: whelp, count: 2, at: nests}
      - {skill: fire_line, target: random}
      - stand: 3
  - skill: touch_down
  - drop_threat
