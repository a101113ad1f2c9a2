about: A tank holds each twin at its throne, and takes over the other after each swap. The wounds of one are those of both.
content: ../../../config/world
zone: raid_twins
seconds: 50
players:
  A: {class: veteran, at: [30, 7]}
  B: {class: veteran, at: [30, 35]}
steps:
  - {at: 1.5, who: B, do: hit, target: dusk_twin, amount: 10}
  - {at: 2, every: 0.5, until: 12, who: A, do: use, skill: sling, target: dawn_twin, refused: maybe}
  - {at: 2, every: 0.5, until: 12, who: B, do: use, skill: sling, target: dusk_twin, refused: maybe}
  - {at: 14.5, every: 0.5, until: 24, who: A, do: use, skill: sling, target: dusk_twin, refused: maybe}
  - {at: 14.5, every: 0.5, until: 24, who: B, do: use, skill: sling, target: dawn_twin, refused: maybe}
  - {at: 26.5, every: 0.5, until: 36, who: A, do: use, skill: sling, target: dawn_twin, refused: maybe}
  - {at: 26.5, every: 0.5, until: 36, who: B, do: use, skill: sling, target: dusk_twin, refused: maybe}
  - {at: 38.5, every: 0.5, who: A, do: use, skill: sling, target: dusk_twin, refused: maybe}
  - {at: 38.5, every: 0.5, who: B, do: use, skill: sling, target: dawn_twin, refused: maybe}
expect:
  - {state: {who: crowned_twin, hp: 2390}, at: 1.8}
  - {state: {who: dawn_twin, z: [30, 38], target: B}, from: 15, by: 24}
  - {state: {who: dusk_twin, z: [4, 12], target: A}, from: 15, by: 24}
  - {never: {event: cast, skill: shared_blood}}
  - {happens: {who: crowned_twin, event: death}, times: 2}
  - {happens: {event: kill, encounter: twins, win: yes}, times: 1}
  - {never: {event: encounter_wipe}}
  - {never: {who: A, event: death}}
