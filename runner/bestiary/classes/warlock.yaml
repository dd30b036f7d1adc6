subclass: The Fiend
hit_die: 8
scores: {str: 9, dex: 14, con: 15, int: 11, wis: 13, cha: 16}
raises: {4: {cha: 2}, 8: {cha: 2}, 12: {con: 1, wis: 1}, 16: {dex: 2}, 19: {con: 2}}
saves: {1: [wis, cha]}
casts: {slots: pact, with: cha}
levels:
  1:
    ac: <11 + dex>  # leather
    spells: [eldritch blast, poison spray, burning hands, hellish rebuke]
    not_simulated: [Dark One's Blessing]
  2:
    ac: <13 + dex>  # Armor of Shadows
    actions: [{name: Eldritch Blast, of_spell: {more: <cha>}}]  # Agonizing Blast
  3: {spells: [scorching ray, shatter], not_simulated: [Pact Boon]}
  5: {spells: [fireball, hypnotic pattern], not_simulated: [other invocations]}
  6: {not_simulated: [Dark One's Own Luck]}
  7: {spells: [blight]}
  9: {spells: [hold monster]}
  10: {resist: [fire]}  # Fiendish Resilience
  11: {spells: [circle of death (1/day)]}
  13: {spells: [finger of death (1/day)]}
  14: {actions: [{name: Hurl Through Hell, extra: 10d10 psychic, only: [Eldritch Blast], uses: 1}], not_simulated: [Hurl Through Hell (the lost turn)]}
  15: {spells: [power word stun (1/day)]}
  17: {spells: [power word kill (1/day)]}
