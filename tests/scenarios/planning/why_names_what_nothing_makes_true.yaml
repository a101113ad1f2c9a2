about: The step that would do it needs a weapon, and there is none to be had.
seconds: 1
field: [20, 10]
stay_awake: true
settings: {host_variables: armed}
graphs:
  orc:
    runs: always
    variables: {armed: no, won: no}
    do: {goals: [{name: win, want: won}], steps: [{name: duel, if: armed, stand: 1, effects: {won: yes}}], otherwise: stand}
monsters: [{id: orc, hp: 100, graph: orc}]
spawns: {M: {monster: orc, at: [10, 5]}}
expect:
  - {state: {who: M, rival: "win: no plan: nothing makes `armed` true, which `duel` needs"}, at: 1}
