do: {use: rope_crossing, with: {trick: carry, level: 4}}
