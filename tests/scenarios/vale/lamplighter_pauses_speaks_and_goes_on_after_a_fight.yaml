about: He speaks at each lamp and stays a while. After a fight he goes on to the next, and does not start again.
content: ../../../config/world
zone: twilight_vale
seconds: 70
players:
  A: {at: [44, 28]}
  B: {at: [48, 28]}
steps:
  - {at: 25, who: A, do: hit, target: lamp_round, amount: 5}
  - {at: 28, who: A, do: leave}
expect:
  - {order: [{who: lamp_round, event: say, line: lamp_at_gate}, {who: lamp_round, event: move}], gap: [3.9, 4.2]}
  - order:
      - {who: lamp_round, event: chase, target: A}
      - {who: lamp_round, event: say, line: lamp_at_jetty}
      - {who: lamp_round, event: say, line: lamp_at_bridge}
      - {who: lamp_round, event: say, line: lamp_at_jetty}
  - {happens: {who: lamp_round, event: say, line: lamp_at_gate}, times: 1}
