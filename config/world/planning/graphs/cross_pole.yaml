do: {use: rope_crossing, with: {trick: pole, level: 2}}
