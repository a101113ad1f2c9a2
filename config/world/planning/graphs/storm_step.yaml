about: Blinks away from whoever has come close, so that the party has to keep running.
do: {if: enemy_distance < 4, cooldown: 2.5, abort: lower_priority, blink: "around(home, 14)"}
