about: The sixth dead outlaw starts a raid of three stages, which ends with its captain. The zone is restored in the second.
content: ../../../config/world
zone: twilight_vale
seconds: 50
players:
  A: {at: [58, 24], level: 20}
steps:
  - {at: 1, every: 1, until: 3, who: A, do: hit, target: camp_outlaws, amount: 1000}
  - {at: 4, every: 1, until: 5, who: A, do: hit, target: chiefs_guards, amount: 1000}
  - {at: 7, who: A, do: hit, target: camp_sentry, amount: 1000}
  - {at: 20, every: 1, until: 22, who: A, do: hit, target: raid_scouts, amount: 1000}
  - {at: 30, every: 1, until: 32, who: A, do: hit, target: raid_band, amount: 1000}
  - {at: 40, who: A, do: hit, target: raid_leader, amount: 2000}
expect:
  - {state: {holds: zone.raid_stage == 0 and zone.outlaws_slain == 5}, at: 6.5}
  - {state: {who: raid_scouts, count: 3, x: [50, 62]}, at: 19}
  - {state: {holds: "zone.raid_stage == 2 and zone.alive:raid_band == 4 and zone.alive:raid_leader == 0"}, from: 23.5, by: 29}
  - {state: {who: raid_leader, count: 1}, at: 35}
  - {state: {holds: zone.raid_stage == 0 and zone.raiders_slain == 0}, from: 41}
