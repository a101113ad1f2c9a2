about: A hit from 98% to 5% fires the rules at 75, 50 and 25% in that order, and a heal and a second drop fire none again.
seconds: 10
field: [9, 9]
settings: {fade_in: 0}
lines:
  - {id: growl, text: Grr.}
monsters:
  - {id: ogre, hp: 100, wander: 0}
rules:
  - {monster: ogre, name: dying, action: say, line: growl, hp_below: 25%, priority: 9}
  - {monster: ogre, name: hurt, action: say, line: growl, hp_below: 50%}
  - {monster: ogre, name: scratched, action: say, line: growl, hp_below: 75%}
spawns:
  M: {monster: ogre, at: [4, 4]}
players:
  A: {at: [5, 4]}
steps:
  - {at: 1, who: A, do: hit, target: M, amount: 2}
  - {at: 2, who: A, do: hit, target: M, amount: 93}
  - {at: 5, do: heal, target: M, amount: 55}
  - {at: 7, who: A, do: hit, target: M, amount: 55}
expect:
  - {order: [{event: say, rule: scratched}, {event: say, rule: hurt}, {event: say, rule: dying}], from: 2, by: 3}
  - {state: {who: M, hp: 60}, at: 6}
  - {happens: {who: M, event: say}, times: 3}
