do: {use: rope_crossing, with: {trick: chair, level: 3}}
