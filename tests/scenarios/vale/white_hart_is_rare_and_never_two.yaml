about: The white hart takes one deer's place in ten, and there are never two.
content: ../../../config/world
zone: twilight_vale
seconds: 30
seeds: 40
players:
  A: {at: [18, 17], level: 20}
steps:
  - {at: 1, do: hit, target: meadow_deer.1, amount: 1000}
expect:
  - {rate: {who: white_hart, event: spawn}, per: {who: meadow_deer, event: spawn}, is: [4%, 14%]}
  - {state: {who: white_hart, count: [0, 1]}}
  - {state: {who: meadow_deer, count: 4}, at: 30}
