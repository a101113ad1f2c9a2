about: It takes the rack that is nearest once it has been to the well, and a pick goes by that place too.
seconds: 20
field: [60, 10]
stay_awake: true
markers:
  well: {at: [40, 5]}
  near: {set: racks, at: [12, 5], slots: 1}
  far: {set: racks, at: [45, 5], slots: 1}
picks: [{id: nearest_rack, source: markers, markers: racks, rank: it.distance, take: lowest}]
graphs:
  orc:
    runs: always
    do:
      tasks:
        errand: [{do: [{move_to: well}, {task: arm}, stand]}]
        arm:
          - {name: far, if: nearest_rack.x > 30, do: [{occupy: racks, duration: 1}]}
          - {name: never, do: [die]}
monsters: [{id: orc, hp: 100, graph: orc}]
spawns: {M: {monster: orc, at: [10, 5]}, K: {monster: orc, at: [8, 5], off: yes}}
expect:
  - {state: {who: M, rival: "arm/never: arm/far comes first"}, at: 1}
  - {happens: {event: occupy, thing: far}}
  - {never: {event: death}}
