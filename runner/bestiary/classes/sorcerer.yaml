subclass: Draconic Bloodline
hit_die: 6
more_hp: 1
scores: {str: 9, dex: 14, con: 15, int: 11, wis: 13, cha: 16}
raises: {4: {cha: 2}, 8: {cha: 2}, 12: {con: 1, wis: 1}, 16: {dex: 2}, 19: {con: 2}}
saves: {1: [con, cha]}
casts: {slots: full, with: cha}
tables:
  cantrip: {1: 1, 5: 2, 11: 3, 17: 4}
levels:
  1:
    ac: <13 + dex>
    spells: [fire bolt, shocking grasp, burning hands, shield]
  2: {spells: [magic missile], not_simulated: [Font of Magic]}
  3: {spells: [scorching ray], not_simulated: [Metamagic]}
  4: {spells: [shatter]}
  5: {spells: [fireball]}
  6:
    spells: [lightning bolt]
    actions:  # with Elemental Affinity
      - {name: Fire Bolt, of_spell: {more: <cha>}}
      - {name: Burning Hands, of_spell: {more: <cha>}}
      - {name: Fireball, of_spell: {more: <cha>}}
    not_simulated: [Elemental Affinity (resistance and other spells)]
  7: {spells: [blight]}
  9: {spells: [cone of cold]}
  10: {spells: [hold monster]}
  11: {spells: [disintegrate]}
  13: {spells: [fire storm]}
  14: {flying: true}
  15: {spells: [sunburst]}
  17: {spells: [meteor swarm]}
  18: {not_simulated: [Draconic Presence]}
