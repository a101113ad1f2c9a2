# yaml-language-server: $schema=schema.json
about: Directs a siege in waves that grow, and eases off whenever the party is hard pressed.
runs: always
variables:
  # It rises with each peak that the party comes to, and falls when they are overrun before it.
  wave: 1
  # The party has beaten off an assault in this build-up.
  has_fought: no
do:
  states:
    lull:
      enter: withdraw
      next:
        - {to: build_up, if: strain < 15 and party_size > 0, after: 6}
    build_up:
      enter: {set: {has_fought: no}}
      do:
        - {place: besieger, count: "party_size + min(wave, 5)", group: storm, within: 26, beyond: 12, optional: yes}
        - {if: wave >= 2, place: siege_archer, count: party_size, group: bows, within: 26, beyond: 12, optional: yes}
        - {order: attack, optional: yes}
        - wait_until: placed <= party_size
        - set: {has_fought: yes}
        - wait: 2
      next:
        - {to: relax, if: strain >= 45, do: {set: {wave: "max(0, wave - 1)"}}}
        - {to: peak, if: has_fought, after: 25, do: {set: {wave: wave + 1}}}
    peak:
      enter:
        - say: 410
        - {place: gate_breaker, count: 1 + party_size / 3, group: storm, within: 26, beyond: 12, optional: yes}
        - {order: attack, group: storm, optional: yes}
        - {order: hold, group: bows, optional: yes}
      next:
        - {to: relax, if: strain >= 60}
        - {to: relax, if: placed <= party_size, after: 8}
        - {to: relax, after: 20}
    relax:
      enter: [{say: 411}, {order: fall_back, optional: yes}]
      next:
        - {to: lull, after: 3}
