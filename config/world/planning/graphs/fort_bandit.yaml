about: Fetches a weapon, raises the alarm and attacks, in whatever way is still open.
variables: {armed: no, has_spear: no}
do:
  goals:
    - {name: stay alive, want: hp > 40%, priority: 3}
    - {name: raise the alarm, want: armed and zone.fort_alarm, if: not zone.fort_alarm, priority: 2}
    - {name: drive them off, want: target.hp == 0}
  steps:
    - name: take a spear
      if: zone.spears > 0
      abort: self
      sequence: [{occupy: racks, duration: 1}, {trigger: grip_spear}]
      effects: {armed: yes, has_spear: yes, zone.spears: zone.spears - 1}
    - name: take a cudgel
      sequence: [{occupy: woodpile, duration: 1}, {trigger: grip_cudgel}]
      effects: {armed: yes}
      cost: 12
    - name: ring the bell
      if: armed and zone.alive:bell_rope > 0
      abort: self
      sequence: [{occupy: bell, duration: 1.5}, {emote: ring}, {call_help: 30}]
      effects: {zone.fort_alarm: yes}
    - name: shout
      if: armed and zone.alive:bell_rope == 0
      call_help: 12
      line: bandit_shouts
      effects: {zone.fort_alarm: yes}
    - {name: bind its wounds, heal: bind_wounds}
    - {if: armed, fight: , effects: {target.hp: 0}}
  otherwise: fight
