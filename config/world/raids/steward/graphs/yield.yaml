about: The raid has won, and he is on their side until the guards are back.
do: [win, {set_faction: watch}]
