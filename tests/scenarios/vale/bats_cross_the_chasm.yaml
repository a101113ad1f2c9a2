about: Bats fly straight over the chasm, far from the bridge.
content: ../../../config/world
zone: twilight_vale
seconds: 8
players:
  A: {at: [61, 9], level: 20}
steps:
  - {at: 1, who: A, do: hit, target: chasm_bats.1, amount: 1}
expect:
  - {happens: {who: chasm_bats.1, event: hit, target: A}, by: 4}
  - {state: {who: chasm_bat, z: [2, 16]}}
