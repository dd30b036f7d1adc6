subclass: Life Domain
hit_die: 8
scores: {str: 14, dex: 11, con: 15, int: 9, wis: 16, cha: 13}
raises: {4: {wis: 2}, 8: {wis: 2}, 12: {con: 1, str: 1}, 16: {con: 2}, 19: {con: 2}}
saves: {1: [wis, cha]}
casts: {slots: full, with: wis}
tables:
  strike: {1: 1, 14: 2}
levels:
  1:
    ac: 18  # chain mail and a shield
    spells: [sacred flame, guiding bolt, bless, healing word, cure wounds]
    actions:
      - {name: Mace, to_hit: <str + proficiency>, damage: 1d6+<str> bludgeoning, magical: <magical>}
      # With Disciple of Life.
      - {name: Healing Word, of_spell: {more: 3, more_upcast: 1}}
      - {name: Cure Wounds, of_spell: {more: 3, more_upcast: 1}}
  2: {not_simulated: [Turn Undead, Preserve Life]}
  3: {spells: [spiritual weapon]}
  5:
    spells: [spirit guardians, mass healing word]
    actions: [{name: Mass Healing Word, of_spell: {more: 5, more_upcast: 1}}]
    not_simulated: [Destroy Undead, Revivify]
  6: {not_simulated: [Blessed Healer]}
  8: {actions: [{name: Divine Strike, extra: <strike>d8 radiant, once_a_turn: true}]}
  9: {spells: [flame strike, mass cure wounds], actions: [{name: Mass Cure Wounds, of_spell: {more: 7, more_upcast: 1}}]}
  10: {not_simulated: [Divine Intervention]}
  11: {spells: [heal, harm], actions: [{name: Heal, of_spell: {more: 8, more_upcast: 1}}]}
  12: {ac: 20}  # plate
  13: {spells: [fire storm]}
  15: {spells: [holy aura]}
  17: {spells: [mass heal], not_simulated: [Supreme Healing]}
