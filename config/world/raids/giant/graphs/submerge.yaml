about: It stays under until its slaglings are dead, or for 90 s.
do:
  - skill: dive
  - {summon: slagling, count: 8, at: vents}
  - {if: summons > 0, abort: self, stand: 90, optional: yes}
  - skill: surface
