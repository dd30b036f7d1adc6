subclass: Oath of Devotion
hit_die: 10
scores: {str: 16, dex: 11, con: 14, int: 9, wis: 13, cha: 15}
raises: {4: {str: 2}, 8: {cha: 1, wis: 1}, 12: {str: 2}, 16: {cha: 2}, 19: {cha: 2}}
saves: {1: [wis, cha]}
casts: {slots: half, with: cha}
tables:
  dueling: {1: 0, 2: 2}
  radius: {1: 10, 18: 30}
levels:
  1:
    ac: 18  # chain mail and a shield
    actions:
      - {name: Longsword, to_hit: <str + proficiency>, damage: 1d8+<str + dueling> slashing, attacks: <attacks>, magical: <magical>}
      - {name: Javelin, to_hit: <str + proficiency>, damage: 1d6+<str> piercing, attacks: <attacks>, range: 30/120}
      - {name: Lay on Hands, heal: <5 * level>, range: touch, uses: 1}
    not_simulated: [Lay on Hands (healing in parts)]
  2:
    actions: [{name: Divine Smite}]
    spells: [cure wounds]  # its other slots do more as smites than as bless
    not_simulated: [Divine Smite (more against fiends and undead)]
  3: {not_simulated: [Sacred Weapon, Turn the Unholy]}
  5: {ac: 20}  # plate
  6: {aura: [{name: Aura of Protection, saves: <cha>, range: <radius>}]}
  7: {aura: [{name: Aura of Devotion, immune: [charmed], range: <radius>}]}
  10: {aura: [{name: Aura of Courage, immune: [frightened], range: <radius>}]}
  11: {actions: [{name: Longsword, damage: 1d8+<str + dueling> slashing plus 1d8 radiant}]}  # Improved Divine Smite
  14: {not_simulated: [Cleansing Touch]}
  15: {not_simulated: [Purity of Spirit]}
  20: {not_simulated: [Holy Nimbus]}
