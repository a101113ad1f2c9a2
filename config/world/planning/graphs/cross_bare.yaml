do: {use: rope_crossing, with: {trick: bare, level: 1}}
