about: A player of the monsters' own side is left alone, until a graph sends them back.
seconds: 8
field: [30, 10]
settings: {fade_in: 0, host_tags: sworn}
factions: [{id: cult, allies: monsters}]
graphs:
  expel:
    runs: always
    do:
      selector:
        - {if: interacted, abort: lower_priority, sequence: [{untag: sworn}, {enlist: players}]}
        - stand
monsters:
  - {id: priest, hp: 100, graph: expel}
  - {id: ghoul, hp: 100, wander: 0, temperament: aggressive, sight: 10}
spawns: {P: {monster: priest, at: [6, 5]}, M: {monster: ghoul, at: [10, 5]}}
players: {A: {at: [5, 5], standing: {faction: cult, tags: [sworn]}}}
steps: [{at: 3, who: A, do: interact, target: P}]
expect:
  - {never: {event: chase}, by: 3}
  - {state: {who: A, holds: "faction:players and not tag:sworn"}, from: 3.3}
  - {happens: {who: M, event: hit, target: A}}
