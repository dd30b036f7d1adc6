# Made by `battle import`. A scenario that lists this file under `bestiaries` can name these with `creature`.
#
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the
# Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is
# licensed under the Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode. The figures have been converted and simplified.
format: 1
creatures:
  - name: Aboleth
    size: large
    ac: 17
    hp: 135
    initiative: -1
    speed: 10
    saves: {str: 5, dex: -1, con: 6, int: 8, wis: 6, cha: 4}
    actions:
      - {name: Multiattack, multiattack: [Tentacle, Tentacle, Tentacle]}
      - {name: Tentacle, to_hit: 9, damage: 2d6+5 bludgeoning, reach: 10}
      - {name: Tail, to_hit: 9, damage: 3d6+5 bludgeoning, reach: 10}
    legendary_actions: [Tail, Tail, Tail]
    not_simulated: [Amphibious, Mucous Cloud, Probing Telepathy, 'Tentacle (disease, extra damage)', Enslave, Detect (legendary), Psychic Drain (legendary)]

  - name: Acolyte
    ac: 10
    hp: 9
    saves: {wis: 2}
    actions:
      - {name: Club, to_hit: 2, damage: 1d4 bludgeoning}
      - {name: Sacred Flame, save: dex, dc: 12, damage: 1d8 radiant, range: 60, magical: true}
    not_simulated: [Spellcasting (other spells)]

  - name: Adult Black Dragon
    size: huge
    ac: 19
    hp: 195
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 6, dex: 7, con: 10, int: 2, wis: 6, cha: 8}
    immune: [acid]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 11, damage: 2d10+6 piercing plus 1d8 acid, reach: 10}
      - {name: Claw, to_hit: 11, damage: 2d6+6 slashing}
      - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 16, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Acid Breath, save: dex, dc: 18, damage: 12d8 acid, half_on_save: true, area: 60 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 19, damage: 2d6+6 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Detect (legendary), Wing Attack (movement)]

  - name: Adult Blue Dragon
    size: huge
    ac: 19
    hp: 225
    speed: 80
    flying: true
    saves: {str: 7, dex: 5, con: 11, int: 3, wis: 7, cha: 9}
    immune: [lightning]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 12, damage: 2d10+7 piercing plus 1d10 lightning, reach: 10}
      - {name: Claw, to_hit: 12, damage: 2d6+7 slashing}
      - {name: Tail, to_hit: 12, damage: 2d8+7 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 17, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Lightning Breath, save: dex, dc: 19, damage: 12d10 lightning, half_on_save: true, area: 90 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 20, damage: 2d6+7 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Detect (legendary), Wing Attack (movement)]

  - name: Adult Brass Dragon
    size: huge
    ac: 18
    hp: 172
    speed: 80
    flying: true
    saves: {str: 6, dex: 5, con: 10, int: 2, wis: 6, cha: 8}
    immune: [fire]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 11, damage: 2d10+6 piercing, reach: 10}
      - {name: Claw, to_hit: 11, damage: 2d6+6 slashing}
      - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 16, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Fire Breath, save: dex, dc: 18, damage: 13d6 fire, half_on_save: true, area: 60 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 19, damage: 2d6+6 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Sleep Breath, Detect (legendary), Wing Attack (movement)]

  - name: Adult Bronze Dragon
    size: huge
    ac: 19
    hp: 212
    speed: 80
    flying: true
    saves: {str: 7, dex: 5, con: 11, int: 3, wis: 7, cha: 9}
    immune: [lightning]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 12, damage: 2d10+7 piercing, reach: 10}
      - {name: Claw, to_hit: 12, damage: 2d6+7 slashing}
      - {name: Tail, to_hit: 12, damage: 2d8+7 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 17, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Lightning Breath, save: dex, dc: 19, damage: 12d10 lightning, half_on_save: true, area: 90 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 20, damage: 2d6+7 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Repulsion Breath, Detect (legendary), Wing Attack (movement)]

  - name: Adult Copper Dragon
    size: huge
    ac: 18
    hp: 184
    initiative: 1
    speed: 80
    flying: true
    saves: {str: 6, dex: 6, con: 10, int: 4, wis: 7, cha: 8}
    immune: [acid]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 11, damage: 2d10+6 piercing, reach: 10}
      - {name: Claw, to_hit: 11, damage: 2d6+6 slashing}
      - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 16, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Acid Breath, save: dex, dc: 18, damage: 12d8 acid, half_on_save: true, area: 60 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 19, damage: 2d6+6 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Slowing Breath, Detect (legendary), Wing Attack (movement)]

  - name: Adult Gold Dragon
    size: huge
    ac: 19
    hp: 256
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 8, dex: 8, con: 13, int: 3, wis: 8, cha: 13}
    immune: [fire]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 14, damage: 2d10+8 piercing, reach: 10}
      - {name: Claw, to_hit: 14, damage: 2d6+8 slashing}
      - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 21, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Fire Breath, save: dex, dc: 21, damage: 12d10 fire, half_on_save: true, area: 60 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 22, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Weakening Breath, Detect (legendary), Wing Attack (movement)]

  - name: Adult Green Dragon
    size: huge
    ac: 19
    hp: 207
    initiative: 1
    speed: 80
    flying: true
    saves: {str: 6, dex: 6, con: 10, int: 4, wis: 7, cha: 8}
    immune: [poison, poisoned]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 11, damage: 2d10+6 piercing plus 2d6 poison, reach: 10}
      - {name: Claw, to_hit: 11, damage: 2d6+6 slashing}
      - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 16, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Poison Breath, save: con, dc: 18, damage: 16d6 poison, half_on_save: true, area: 60 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 19, damage: 2d6+6 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Detect (legendary), Wing Attack (movement)]

  - name: Adult Red Dragon
    size: huge
    ac: 19
    hp: 256
    speed: 80
    flying: true
    saves: {str: 8, dex: 6, con: 13, int: 3, wis: 7, cha: 11}
    immune: [fire]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 14, damage: 2d10+8 piercing plus 2d6 fire, reach: 10}
      - {name: Claw, to_hit: 14, damage: 2d6+8 slashing}
      - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 19, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Fire Breath, save: dex, dc: 21, damage: 18d6 fire, half_on_save: true, area: 60 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 22, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Detect (legendary), Wing Attack (movement)]

  - name: Adult Silver Dragon
    size: huge
    ac: 19
    hp: 243
    speed: 80
    flying: true
    saves: {str: 8, dex: 5, con: 12, int: 3, wis: 6, cha: 10}
    immune: [cold]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 13, damage: 2d10+8 piercing, reach: 10}
      - {name: Claw, to_hit: 13, damage: 2d6+8 slashing}
      - {name: Tail, to_hit: 13, damage: 2d8+8 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 18, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Cold Breath, save: con, dc: 20, damage: 13d8 cold, half_on_save: true, area: 60 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 22, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Paralyzing Breath, Detect (legendary), Wing Attack (movement)]

  - name: Adult White Dragon
    size: huge
    ac: 18
    hp: 200
    speed: 80
    flying: true
    saves: {str: 6, dex: 5, con: 11, int: -1, wis: 6, cha: 6}
    immune: [cold]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 11, damage: 2d10+6 piercing plus 1d8 cold, reach: 10}
      - {name: Claw, to_hit: 11, damage: 2d6+6 slashing}
      - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
      - {name: Frightful Presence, save: wis, dc: 14, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Cold Breath, save: con, dc: 19, damage: 12d8 cold, half_on_save: true, area: 60 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 19, damage: 2d6+6 bludgeoning, condition: prone, rounds: 1, area: 10 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Ice Walk, Detect (legendary), Wing Attack (movement)]

  - name: Air Elemental
    size: large
    ac: 15
    hp: 90
    initiative: 5
    speed: 90
    flying: true
    saves: {str: 2, dex: 5, con: 2, int: -2, cha: -2}
    resist: [lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 8, damage: 2d8+5 bludgeoning}
      - {name: Whirlwind, save: str, dc: 13, damage: 3d8+2 bludgeoning, half_on_save: true, condition: prone, rounds: 1, reach: 5, recharge: 4-6}
    not_simulated: [Air Form, Whirlwind (forced movement)]

  - name: Ancient Black Dragon
    size: gargantuan
    ac: 22
    hp: 367
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 8, dex: 9, con: 14, int: 3, wis: 9, cha: 11}
    immune: [acid]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 15, damage: 2d10+8 piercing plus 2d8 acid, reach: 15}
      - {name: Claw, to_hit: 15, damage: 2d6+8 slashing, reach: 10}
      - {name: Tail, to_hit: 15, damage: 2d8+8 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 19, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Acid Breath, save: dex, dc: 22, damage: 15d8 acid, half_on_save: true, area: 90 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 23, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Detect (legendary), Wing Attack (movement)]

  - name: Ancient Blue Dragon
    size: gargantuan
    ac: 22
    hp: 481
    speed: 80
    flying: true
    saves: {str: 9, dex: 7, con: 15, int: 4, wis: 10, cha: 12}
    immune: [lightning]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 16, damage: 2d10+9 piercing plus 2d10 lightning, reach: 15}
      - {name: Claw, to_hit: 16, damage: 2d6+9 slashing, reach: 10}
      - {name: Tail, to_hit: 16, damage: 2d8+9 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 20, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Lightning Breath, save: dex, dc: 23, damage: 16d10 lightning, half_on_save: true, area: 120 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 24, damage: 2d6+9 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Detect (legendary), Wing Attack (movement)]

  - name: Ancient Brass Dragon
    size: gargantuan
    ac: 20
    hp: 297
    speed: 80
    flying: true
    saves: {str: 8, dex: 6, con: 13, int: 3, wis: 8, cha: 10}
    immune: [fire]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 14, damage: 2d10+8 piercing, reach: 15}
      - {name: Claw, to_hit: 14, damage: 2d6+8 slashing, reach: 10}
      - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 18, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Fire Breath, save: dex, dc: 21, damage: 16d6 fire, half_on_save: true, area: 90 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 22, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Sleep Breath, Change Shape, Detect (legendary), Wing Attack (movement)]

  - name: Ancient Bronze Dragon
    size: gargantuan
    ac: 22
    hp: 444
    speed: 80
    flying: true
    saves: {str: 9, dex: 7, con: 15, int: 4, wis: 10, cha: 12}
    immune: [lightning]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 16, damage: 2d10+9 piercing, reach: 15}
      - {name: Claw, to_hit: 16, damage: 2d6+9 slashing, reach: 10}
      - {name: Tail, to_hit: 16, damage: 2d8+9 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 20, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Lightning Breath, save: dex, dc: 23, damage: 16d10 lightning, half_on_save: true, area: 120 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 24, damage: 2d6+9 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Repulsion Breath, Change Shape, Detect (legendary), Wing Attack (movement)]

  - name: Ancient Copper Dragon
    size: gargantuan
    ac: 21
    hp: 350
    initiative: 1
    speed: 80
    flying: true
    saves: {str: 8, dex: 8, con: 14, int: 5, wis: 10, cha: 11}
    immune: [acid]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 15, damage: 2d10+8 piercing, reach: 15}
      - {name: Claw, to_hit: 15, damage: 2d6+8 slashing, reach: 10}
      - {name: Tail, to_hit: 15, damage: 2d8+8 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 19, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Acid Breath, save: dex, dc: 22, damage: 14d8 acid, half_on_save: true, area: 90 ft line, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 23, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Slowing Breath, Change Shape, Detect (legendary), Wing Attack (movement)]

  - name: Ancient Gold Dragon
    size: gargantuan
    ac: 22
    hp: 546
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 10, dex: 9, con: 16, int: 4, wis: 10, cha: 16}
    immune: [fire]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 17, damage: 2d10+10 piercing, reach: 15}
      - {name: Claw, to_hit: 17, damage: 2d6+10 slashing, reach: 10}
      - {name: Tail, to_hit: 17, damage: 2d8+10 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 24, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Fire Breath, save: dex, dc: 24, damage: 13d10 fire, half_on_save: true, area: 90 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 25, damage: 2d6+10 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Weakening Breath, Change Shape, Detect (legendary), Wing Attack (movement)]

  - name: Ancient Green Dragon
    size: gargantuan
    ac: 21
    hp: 385
    initiative: 1
    speed: 80
    flying: true
    saves: {str: 8, dex: 8, con: 14, int: 5, wis: 10, cha: 11}
    immune: [poison, poisoned]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 15, damage: 2d10+8 piercing plus 3d6 poison, reach: 15}
      - {name: Claw, to_hit: 15, damage: 4d6+8 slashing, reach: 10}
      - {name: Tail, to_hit: 15, damage: 2d8+8 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 19, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Poison Breath, save: con, dc: 22, damage: 22d6 poison, half_on_save: true, area: 90 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 23, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Amphibious, Detect (legendary), Wing Attack (movement)]

  - name: Ancient Red Dragon
    size: gargantuan
    ac: 22
    hp: 546
    speed: 80
    flying: true
    saves: {str: 10, dex: 7, con: 16, int: 4, wis: 9, cha: 13}
    immune: [fire]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 17, damage: 2d10+10 piercing plus 4d6 fire, reach: 15}
      - {name: Claw, to_hit: 17, damage: 2d6+10 slashing, reach: 10}
      - {name: Tail, to_hit: 17, damage: 2d8+10 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 21, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Fire Breath, save: dex, dc: 24, damage: 26d6 fire, half_on_save: true, area: 90 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 25, damage: 2d6+10 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Detect (legendary), Wing Attack (movement)]

  - name: Ancient Silver Dragon
    size: gargantuan
    ac: 22
    hp: 487
    speed: 80
    flying: true
    saves: {str: 10, dex: 7, con: 16, int: 4, wis: 9, cha: 13}
    immune: [cold]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 17, damage: 2d10+10 piercing, reach: 15}
      - {name: Claw, to_hit: 17, damage: 2d6+10 slashing, reach: 10}
      - {name: Tail, to_hit: 17, damage: 2d8+10 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 21, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Cold Breath, save: con, dc: 24, damage: 15d8 cold, half_on_save: true, area: 90 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 25, damage: 2d6+10 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Paralyzing Breath, Change Shape, Detect (legendary), Wing Attack (movement)]

  - name: Ancient White Dragon
    size: gargantuan
    ac: 20
    hp: 333
    speed: 80
    flying: true
    saves: {str: 8, dex: 6, con: 14, wis: 7, cha: 8}
    immune: [cold]
    legendary_resistance: 3
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 14, damage: 2d10+8 piercing plus 2d8 cold, reach: 15}
      - {name: Claw, to_hit: 14, damage: 2d6+8 slashing, reach: 10}
      - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 20}
      - {name: Frightful Presence, save: wis, dc: 16, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
      - {name: Cold Breath, save: con, dc: 22, damage: 16d8 cold, half_on_save: true, area: 90 ft cone, recharge: 5-6}
      - {name: Wing Attack, save: dex, dc: 22, damage: 2d6+8 bludgeoning, condition: prone, rounds: 1, area: 15 ft radius, legendary_only: true}
    legendary_actions: [Wing Attack, Tail]
    not_simulated: [Ice Walk, Detect (legendary), Wing Attack (movement)]

  - name: Androsphinx
    size: large
    ac: 17
    hp: 199
    speed: 60
    flying: true
    saves: {str: 6, dex: 6, con: 11, int: 9, wis: 10, cha: 6}
    immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, frightened]
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw]}
      - {name: Claw, to_hit: 12, damage: 2d10+6 slashing, magical: true}
      - {name: Sacred Flame, save: dex, dc: 18, damage: 3d8 radiant, range: 60, magical: true}
      - {name: Flame Strike, save: dex, dc: 18, damage: 4d6 fire plus 4d6 radiant, half_on_save: true, area: 10 ft radius, range: 60, magical: true, uses: 3}
    legendary_actions: [Claw, Claw, Claw]
    not_simulated: [Inscrutable, Spellcasting (other spells), Roar, Teleport (legendary), Cast a Spell (legendary)]

  - name: Animated Armor
    ac: 18
    hp: 33
    speed: 25
    saves: {str: 2, con: 1, int: -5, wis: -4, cha: -5}
    immune: [poison, psychic, blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 4, damage: 1d6+2 bludgeoning}
    not_simulated: [Antimagic Susceptibility, False Appearance]

  - name: Ankheg
    size: large
    ac: 14
    hp: 39
    saves: {str: 3, con: 1, int: -5, wis: 1, cha: -2}
    actions:
      - {name: Bite, to_hit: 5, damage: 2d6+3 slashing plus 1d6 acid, on_hit: {save: str, dc: 13, condition: grappled, save_ends: true}}
      - {name: Acid Spray, save: dex, dc: 13, damage: 3d6 acid, half_on_save: true, area: 30 ft line, recharge: 6}
    not_simulated: ['Bite (limit on targets, details of the hold)']

  - name: Ape
    ac: 12
    hp: 19
    initiative: 2
    saves: {str: 3, dex: 2, con: 2, int: -2, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Fist, Fist]}
      - {name: Fist, to_hit: 5, damage: 1d6+3 bludgeoning}
      - {name: Rock, to_hit: 5, damage: 1d6+3 bludgeoning, range: 25/50}

  - name: Archmage
    ac: 12
    hp: 99
    initiative: 2
    saves: {dex: 2, con: 1, int: 9, wis: 6, cha: 3}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    magic_resistance: true
    actions:
      - {name: Dagger, to_hit: 6, damage: 1d4+2 piercing, reach: 5, range: 20/60}
      - {name: Fire Bolt, to_hit: 9, damage: 4d10 fire, range: 120, magical: true}
      - {name: Shocking Grasp, to_hit: 9, damage: 4d8 lightning, magical: true}
      - {name: Magic Missile, to_hit: always, damage: 1d4+1 force, attacks: 3, range: 120, magical: true, uses: 7}
      - {name: Lightning Bolt, save: dex, dc: 17, damage: 8d6 lightning, half_on_save: true, area: 100 ft line, magical: true, uses: 6}
      - {name: Cone of Cold, save: con, dc: 17, damage: 8d8 cold, half_on_save: true, area: 60 ft cone, magical: true, uses: 7}
    not_simulated: [Spellcasting (other spells), resistance to damage from spells]

  - name: Assassin
    ac: 15
    hp: 78
    initiative: 3
    saves: {dex: 6, con: 2, int: 4}
    resist: [poison]
    actions:
      - {name: Multiattack, multiattack: [Shortsword, Shortsword]}
      - {name: Shortsword, to_hit: 6, damage: 1d6+3 piercing, on_hit: {save: con, dc: 15, damage: 7d6 poison, half_on_save: true}}
      - {name: Light Crossbow, to_hit: 6, damage: 1d8+3 piercing, range: 80/320, on_hit: {save: con, dc: 15, damage: 7d6 poison, half_on_save: true}}
    not_simulated: [Assassinate, Evasion, Sneak Attack (1/Turn)]

  - name: Awakened Shrub
    size: small
    ac: 9
    hp: 10
    initiative: -1
    speed: 20
    saves: {str: -4, dex: -1, cha: -2}
    resist: [piercing]
    vulnerable: [fire]
    actions:
      - {name: Rake, to_hit: 1, damage: 1d4-1 slashing}
    not_simulated: [False Appearance]

  - name: Awakened Tree
    size: huge
    ac: 13
    hp: 59
    initiative: -2
    speed: 20
    saves: {str: 4, dex: -2, con: 2, cha: -2}
    resist: [bludgeoning, piercing]
    vulnerable: [fire]
    actions:
      - {name: Slam, to_hit: 6, damage: 3d6+4 bludgeoning, reach: 10}
    not_simulated: [False Appearance]

  - name: Axe Beak
    size: large
    ac: 11
    hp: 19
    initiative: 1
    speed: 50
    saves: {str: 2, dex: 1, con: 1, int: -4, cha: -3}
    actions:
      - {name: Beak, to_hit: 4, damage: 1d8+2 slashing}

  - name: Azer
    ac: 17
    hp: 39
    initiative: 1
    saves: {str: 3, dex: 1, con: 4, int: 1, wis: 1}
    immune: [fire, poison, poisoned]
    actions:
      - {name: Warhammer, to_hit: 5, damage: 1d8+3 bludgeoning plus 1d6 fire}
    not_simulated: [Heated Body, Illumination, Warhammer (two-handed damage)]

  - name: Baboon
    size: small
    ac: 12
    hp: 3
    initiative: 2
    saves: {str: -1, dex: 2, int: -3, wis: 1, cha: -2}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 1, damage: 1d4-1 piercing}

  - name: Badger
    size: tiny
    ac: 10
    hp: 3
    speed: 20
    saves: {str: -3, con: 1, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Bite, to_hit: 2, damage: 1 piercing}
    not_simulated: [Keen Smell]

  - name: Balor
    size: huge
    ac: 19
    hp: 262
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 14, dex: 2, con: 12, int: 5, wis: 9, cha: 12}
    resist: [cold, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Longsword, Whip]}
      - {name: Longsword, to_hit: 14, damage: 3d8+8 slashing plus 3d8 lightning, reach: 10, magical: true}
      - {name: Whip, to_hit: 14, damage: 2d6+8 slashing plus 3d6 fire, reach: 30, magical: true}
    not_simulated: [Death Throes, Fire Aura, Longsword (critical hits), Whip (forced movement), Teleport]

  - name: Bandit
    ac: 12
    hp: 11
    initiative: 1
    saves: {dex: 1, con: 1}
    actions:
      - {name: Scimitar, to_hit: 3, damage: 1d6+1 slashing}
      - {name: Light Crossbow, to_hit: 3, damage: 1d8+1 piercing, range: 80/320}

  - name: Bandit Captain
    ac: 15
    hp: 65
    initiative: 3
    saves: {str: 4, dex: 5, con: 2, int: 2, wis: 2, cha: 2}
    actions:
      - {name: Multiattack, multiattack: [Scimitar, Scimitar, Dagger]}
      - {name: Multiattack (Dagger), multiattack: [Dagger, Dagger]}
      - {name: Scimitar, to_hit: 5, damage: 1d6+3 slashing}
      - {name: Dagger, to_hit: 5, damage: 1d4+3 piercing, reach: 5, range: 20/60}
    not_simulated: [Parry]

  - name: Barbed Devil
    ac: 15
    hp: 110
    initiative: 3
    saves: {str: 6, dex: 3, con: 7, int: 1, wis: 5, cha: 5}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Tail, Claw, Claw]}
      - {name: Multiattack (Hurl Flame), multiattack: [Hurl Flame, Hurl Flame]}
      - {name: Claw, to_hit: 6, damage: 1d6+3 piercing}
      - {name: Tail, to_hit: 6, damage: 2d6+3 piercing}
      - {name: Hurl Flame, to_hit: 5, damage: 3d6 fire, range: 150, magical: true}
    not_simulated: [Barbed Hide, Devil's Sight, Hurl Flame (ongoing damage), weakness to silvered weapons]

  - name: Basilisk
    ac: 12
    hp: 52
    initiative: -1
    speed: 20
    saves: {str: 3, dex: -1, con: 2, int: -4, wis: -1, cha: -2}
    actions:
      - {name: Bite, to_hit: 5, damage: 2d6+3 piercing plus 2d6 poison}
    not_simulated: [Petrifying Gaze]

  - name: Bat
    size: tiny
    ac: 12
    hp: 1
    initiative: 2
    flying: true
    saves: {str: -4, dex: 2, con: -1, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Bite, to_hit: 0, damage: 1 piercing}
    not_simulated: [Echolocation, Keen Hearing]

  - name: Bearded Devil
    ac: 13
    hp: 52
    initiative: 2
    saves: {str: 5, dex: 2, con: 4, int: -1, wis: 2}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Beard, Glaive]}
      - {name: Beard, to_hit: 5, damage: 1d8+2 piercing, on_hit: {save: con, dc: 12, condition: poisoned, rounds: 10, save_ends: true}}
      - {name: Glaive, to_hit: 5, damage: 1d10+3 slashing, reach: 10}
    not_simulated: [Devil's Sight, Steadfast, Beard (no healing), Glaive (ongoing damage), weakness to silvered weapons]

  - name: Behir
    size: huge
    ac: 17
    hp: 168
    initiative: 3
    speed: 50
    saves: {str: 6, dex: 3, con: 4, int: -2, wis: 2, cha: 1}
    immune: [lightning]
    actions:
      - {name: Multiattack, multiattack: [Bite, Constrict]}
      - {name: Bite, to_hit: 10, damage: 3d10+6 piercing, reach: 10}
      - {name: Constrict, to_hit: 10, damage: 2d10+6 bludgeoning plus 2d10+6 slashing, on_hit: {save: str, dc: 16, condition: restrained, save_ends: true}}
      - {name: Lightning Breath, save: dex, dc: 16, damage: 12d10 lightning, half_on_save: true, area: 20 ft line, recharge: 5-6}
    not_simulated: ['Constrict (limit on targets, details of the hold)', Swallow]

  - name: Berserker
    ac: 13
    hp: 67
    initiative: 1
    saves: {str: 3, dex: 1, con: 3, int: -1, cha: -1}
    actions:
      - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing}
    not_simulated: [Reckless]

  - name: Black Bear
    ac: 11
    hp: 19
    speed: 40
    saves: {str: 2, con: 2, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 3, damage: 1d6+2 piercing}
      - {name: Claws, to_hit: 3, damage: 2d4+2 slashing}
    not_simulated: [Keen Smell]

  - name: Black Dragon Wyrmling
    ac: 17
    hp: 33
    initiative: 2
    speed: 60
    flying: true
    saves: {str: 2, dex: 4, con: 3, wis: 2, cha: 3}
    immune: [acid]
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing plus 1d4 acid}
      - {name: Acid Breath, save: dex, dc: 11, damage: 5d8 acid, half_on_save: true, area: 15 ft line, recharge: 5-6}
    not_simulated: [Amphibious]

  - name: Black Pudding
    size: large
    ac: 7
    hp: 85
    initiative: -3
    speed: 20
    saves: {str: 3, dex: -3, con: 3, int: -5, wis: -2, cha: -5}
    immune: [acid, cold, lightning, slashing, blinded, charmed, exhaustion, frightened, prone]
    actions:
      - {name: Pseudopod, to_hit: 5, damage: 1d6+3 bludgeoning plus 4d8 acid}
    not_simulated: [Amorphous, Corrosive Form, Spider Climb, Pseudopod (corrosion), Split]

  - name: Blink Dog
    ac: 13
    hp: 22
    initiative: 3
    speed: 40
    saves: {str: 1, dex: 3, con: 1, wis: 1}
    actions:
      - {name: Bite, to_hit: 3, damage: 1d6+1 piercing}
    not_simulated: [Keen Hearing and Smell, Teleport]

  - name: Blood Hawk
    size: small
    ac: 12
    hp: 7
    initiative: 2
    speed: 60
    flying: true
    saves: {str: -2, dex: 2, int: -4, wis: 2, cha: -3}
    pack_tactics: true
    actions:
      - {name: Beak, to_hit: 4, damage: 1d4+2 piercing}
    not_simulated: [Keen Sight]

  - name: Blue Dragon Wyrmling
    ac: 17
    hp: 52
    speed: 60
    flying: true
    saves: {str: 3, dex: 2, con: 4, int: 1, wis: 2, cha: 4}
    immune: [lightning]
    actions:
      - {name: Bite, to_hit: 5, damage: 1d10+3 piercing plus 1d6 lightning}
      - {name: Lightning Breath, save: dex, dc: 12, damage: 4d10 lightning, half_on_save: true, area: 30 ft line, recharge: 5-6}

  - name: Boar
    ac: 11
    hp: 11
    speed: 40
    saves: {str: 1, con: 1, int: -4, wis: -1, cha: -3}
    actions:
      - {name: Tusk, to_hit: 3, damage: 1d6+1 slashing}
    not_simulated: [Charge, Relentless]

  - name: Bone Devil
    size: large
    ac: 19
    hp: 142
    initiative: 3
    speed: 40
    flying: true
    saves: {str: 4, dex: 3, con: 4, int: 5, wis: 6, cha: 7}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw, Sting]}
      - {name: Claw, to_hit: 8, damage: 1d8+4 slashing, reach: 10}
      - {name: Sting, to_hit: 8, damage: 2d8+4 piercing plus 5d6 poison, reach: 10, on_hit: {save: con, dc: 14, condition: poisoned, rounds: 10, save_ends: true}}
    not_simulated: [Devil's Sight, weakness to silvered weapons]

  - name: Brass Dragon Wyrmling
    ac: 16
    hp: 16
    speed: 60
    flying: true
    saves: {str: 2, dex: 2, con: 3, wis: 2, cha: 3}
    immune: [fire]
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing}
      - {name: Fire Breath, save: dex, dc: 11, damage: 4d6 fire, half_on_save: true, area: 20 ft line, recharge: 5-6}
    not_simulated: [Sleep Breath]

  - name: Bronze Dragon Wyrmling
    ac: 17
    hp: 32
    speed: 60
    flying: true
    saves: {str: 3, dex: 2, con: 4, int: 1, wis: 2, cha: 4}
    immune: [lightning]
    actions:
      - {name: Bite, to_hit: 5, damage: 1d10+3 piercing}
      - {name: Lightning Breath, save: dex, dc: 12, damage: 3d10 lightning, half_on_save: true, area: 40 ft line, recharge: 5-6}
    not_simulated: [Amphibious, Repulsion Breath]

  - name: Brown Bear
    size: large
    ac: 11
    hp: 34
    speed: 40
    saves: {str: 4, con: 3, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 5, damage: 1d8+4 piercing}
      - {name: Claws, to_hit: 5, damage: 2d6+4 slashing}
    not_simulated: [Keen Smell]

  - name: Bugbear
    ac: 16
    hp: 27
    initiative: 2
    saves: {str: 2, dex: 2, con: 1, int: -1, cha: -1}
    actions:
      - {name: Morningstar, to_hit: 4, damage: 2d8+2 piercing}
      - {name: Javelin, to_hit: 4, damage: 2d6+2 piercing, reach: 5}
      - {name: Javelin (thrown), to_hit: 4, damage: 1d6+2 piercing, range: 30/120}
    not_simulated: [Surprise Attack]

  - name: Bulette
    size: large
    ac: 17
    hp: 94
    speed: 40
    saves: {str: 4, con: 5, int: -4, cha: -3}
    actions:
      - {name: Bite, to_hit: 7, damage: 4d12+4 piercing}
    not_simulated: [Standing Leap, Deadly Leap]

  - name: Camel
    size: large
    ac: 9
    hp: 15
    initiative: -1
    speed: 50
    saves: {str: 3, dex: -1, con: 2, int: -4, wis: -1, cha: -3}
    actions:
      - {name: Bite, to_hit: 5, damage: 1d4 bludgeoning}

  - name: Cat
    size: tiny
    ac: 12
    hp: 2
    initiative: 2
    speed: 40
    saves: {str: -4, dex: 2, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Claws, to_hit: 0, damage: 1 slashing}
    not_simulated: [Keen Smell]

  - name: Centaur
    size: large
    ac: 12
    hp: 45
    initiative: 2
    speed: 50
    saves: {str: 4, dex: 2, con: 2, int: -1, wis: 1}
    actions:
      - {name: Multiattack, multiattack: [Pike, Hooves]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow]}
      - {name: Pike, to_hit: 6, damage: 1d10+4 piercing, reach: 10}
      - {name: Hooves, to_hit: 6, damage: 2d6+4 bludgeoning}
      - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
    not_simulated: [Charge]

  - name: Chain Devil
    ac: 16
    hp: 85
    initiative: 2
    saves: {str: 4, dex: 2, con: 7, wis: 4, cha: 5}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Chain, Chain]}
      - {name: Chain, to_hit: 8, damage: 2d6+4 slashing, reach: 10, on_hit: {save: str, dc: 14, condition: restrained, save_ends: true}}
    not_simulated: [Devil's Sight, 'Chain (details of the hold, ongoing damage)', Animate Chains, Unnerving Mask, weakness to silvered weapons]

  - name: Chimera
    size: large
    ac: 14
    hp: 114
    speed: 60
    flying: true
    saves: {str: 4, con: 4, int: -4, wis: 2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Horns, Claws]}
      - {name: Multiattack (Fire Breath), multiattack: [Bite, Fire Breath, Claws]}
      - {name: Bite, to_hit: 7, damage: 2d6+4 piercing}
      - {name: Horns, to_hit: 7, damage: 1d12+4 bludgeoning}
      - {name: Claws, to_hit: 7, damage: 2d6+4 slashing}
      - {name: Fire Breath, save: dex, dc: 15, damage: 7d8 fire, half_on_save: true, area: 15 ft cone, recharge: 5-6}

  - name: Chuul
    size: large
    ac: 16
    hp: 93
    saves: {str: 4, con: 3, int: -3, cha: -3}
    immune: [poison, poisoned]
    actions:
      - {name: Multiattack, multiattack: [Pincer, Pincer]}
      - {name: Pincer, to_hit: 6, damage: 2d6+4 bludgeoning, reach: 10, on_hit: {save: str, dc: 14, condition: grappled, save_ends: true}}
    not_simulated: [Amphibious, Sense Magic, Pincer (limit on targets), Multiattack (details of the hold), Tentacles]

  - name: Clay Golem
    size: large
    ac: 14
    hp: 133
    initiative: -1
    speed: 20
    saves: {str: 5, dex: -1, con: 4, int: -4, wis: -1, cha: -5}
    immune: [acid, poison, psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 8, damage: 2d10+5 bludgeoning, magical: true}
    not_simulated: [Acid Absorption, Berserk, Immutable Form, Slam (draining), Haste, weakness to adamantine weapons]

  - name: Cloaker
    size: large
    ac: 14
    hp: 78
    initiative: 2
    speed: 40
    flying: true
    saves: {str: 3, dex: 2, con: 1, int: 1, wis: 1, cha: 2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Tail]}
      - {name: Bite, to_hit: 6, damage: 2d6+3 piercing}
      - {name: Tail, to_hit: 6, damage: 1d8+3 slashing, reach: 10}
      - {name: Moan, save: wis, dc: 13, condition: frightened, rounds: 1, area: 60 ft radius, uses: 1}
    not_simulated: [Damage Transfer, False Appearance, Light Sensitivity, Bite (attaching), Moan (limit on targets), Phantasms]

  - name: Cloud Giant
    size: huge
    ac: 14
    hp: 200
    speed: 40
    saves: {str: 8, con: 10, int: 1, wis: 7, cha: 7}
    actions:
      - {name: Multiattack, multiattack: [Morningstar, Morningstar]}
      - {name: Morningstar, to_hit: 12, damage: 3d8+8 piercing, reach: 10}
      - {name: Rock, to_hit: 12, damage: 4d10+8 bludgeoning, range: 60/240}
    not_simulated: [Keen Smell, Innate Spellcasting]

  - name: Cockatrice
    size: small
    ac: 11
    hp: 27
    initiative: 1
    speed: 40
    flying: true
    saves: {str: -2, dex: 1, con: 1, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Bite, to_hit: 3, damage: 1d4+1 piercing, on_hit: {save: con, dc: 11, condition: restrained, save_ends: true}}
    not_simulated: [Bite (turning to stone)]

  - name: Commoner
    ac: 10
    hp: 4
    actions:
      - {name: Club, to_hit: 2, damage: 1d4 bludgeoning}

  - name: Constrictor Snake
    size: large
    ac: 12
    hp: 13
    initiative: 2
    saves: {str: 2, dex: 2, con: 1, int: -5, cha: -4}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Constrict, to_hit: 4, damage: 1d8+2 bludgeoning, on_hit: {save: str, dc: 14, condition: restrained, save_ends: true}}
    not_simulated: [Constrict (details of the hold)]

  - name: Copper Dragon Wyrmling
    ac: 16
    hp: 22
    initiative: 1
    speed: 60
    flying: true
    saves: {str: 2, dex: 3, con: 3, int: 2, wis: 2, cha: 3}
    immune: [acid]
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing}
      - {name: Acid Breath, save: dex, dc: 11, damage: 4d8 acid, half_on_save: true, area: 20 ft line, recharge: 5-6}
    not_simulated: [Slowing Breath]

  - name: Couatl
    ac: 19
    hp: 97
    initiative: 5
    speed: 90
    flying: true
    saves: {str: 3, dex: 5, con: 5, int: 4, wis: 7, cha: 6}
    resist: [radiant]
    immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Bite, to_hit: 8, damage: 1d6+5 piercing, on_hit: {save: con, dc: 13, condition: poisoned}, magical: true}
      - {name: Constrict, to_hit: 6, damage: 2d6+3 bludgeoning, reach: 10, on_hit: {save: str, dc: 15, condition: restrained, save_ends: true}, magical: true}
    not_simulated: [Shielded Mind, 'Bite (early waking, unconscious)', 'Constrict (limit on targets, details of the hold)', Change Shape, Innate Spellcasting]

  - name: Crab
    size: tiny
    ac: 11
    hp: 2
    speed: 20
    saves: {str: -4, int: -5, wis: -1, cha: -4}
    actions:
      - {name: Claw, to_hit: 0, damage: 1 bludgeoning}
    not_simulated: [Amphibious]

  - name: Crocodile
    size: large
    ac: 12
    hp: 19
    speed: 20
    saves: {str: 2, con: 1, int: -4, cha: -3}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing, on_hit: {save: str, dc: 12, condition: restrained, save_ends: true}}
    not_simulated: [Hold Breath, Bite (details of the hold)]

  - name: Cult Fanatic
    ac: 13
    hp: 22
    initiative: 2
    saves: {dex: 2, con: 1, wis: 1, cha: 2}
    actions:
      - {name: Multiattack, multiattack: [Dagger, Dagger]}
      - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5, range: 20/60}
      - {name: Sacred Flame, save: dex, dc: 11, damage: 1d8 radiant, range: 60, magical: true}
      - {name: Inflict Wounds, to_hit: 3, damage: 3d10 necrotic, magical: true, uses: 7}
    not_simulated: [Dark Devotion, Spellcasting (other spells)]

  - name: Cultist
    ac: 12
    hp: 9
    initiative: 1
    saves: {dex: 1}
    actions:
      - {name: Scimitar, to_hit: 3, damage: 1d6+1 slashing}
    not_simulated: [Dark Devotion]

  - name: Darkmantle
    size: small
    ac: 11
    hp: 22
    initiative: 1
    flying: true
    saves: {str: 3, dex: 1, con: 1, int: -4, cha: -3}
    actions:
      - {name: Crush, to_hit: 5, damage: 1d6+3 bludgeoning}
    not_simulated: [Echolocation, False Appearance, Crush (attaching), Darkness Aura]

  - name: Death Dog
    ac: 12
    hp: 39
    initiative: 2
    speed: 40
    saves: {str: 2, dex: 2, con: 2, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Bite]}
      - {name: Bite, to_hit: 4, damage: 1d6+2 piercing, on_hit: {save: con, dc: 12, condition: poisoned}}
    not_simulated: [Two-Headed, 'Bite (disease, draining)']

  - name: Deep Gnome (Svirfneblin)
    size: small
    ac: 15
    hp: 16
    initiative: 2
    speed: 20
    saves: {str: 2, dex: 2, con: 2, int: 1, cha: -1}
    actions:
      - {name: War Pick, to_hit: 4, damage: 1d8+2 piercing}
      - {name: Poisoned Dart, to_hit: 4, damage: 1d4+2 piercing, range: 30/120, on_hit: {save: con, dc: 12, condition: poisoned, rounds: 10, save_ends: true}}
    not_simulated: [Stone Camouflage, Gnome Cunning, Innate Spellcasting]

  - name: Deer
    ac: 13
    hp: 4
    initiative: 3
    speed: 50
    saves: {dex: 3, int: -4, wis: 2, cha: -3}
    actions:
      - {name: Bite, to_hit: 2, damage: 1d4 piercing}

  - name: Deva
    ac: 17
    hp: 136
    initiative: 4
    speed: 90
    flying: true
    saves: {str: 4, dex: 4, con: 4, int: 3, wis: 9, cha: 9}
    resist: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [charmed, exhaustion, frightened]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Mace, Mace]}
      - {name: Mace, to_hit: 8, damage: 1d6+4 bludgeoning plus 4d8 radiant, magical: true}
      - {name: Healing Touch, heal: 4d8+2, uses: 3}
    not_simulated: [Healing Touch (disease), Change Shape, Innate Spellcasting]

  - name: Dire Wolf
    size: large
    ac: 14
    hp: 37
    initiative: 2
    speed: 50
    saves: {str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -2}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 5, damage: 2d6+3 piercing, on_hit: {save: str, dc: 13, condition: prone, rounds: 1}}
    not_simulated: [Keen Hearing and Smell]

  - name: Djinni
    size: large
    ac: 17
    hp: 161
    initiative: 2
    speed: 90
    flying: true
    saves: {str: 5, dex: 6, con: 6, int: 2, wis: 7, cha: 9}
    immune: [lightning, thunder]
    actions:
      - {name: Multiattack, multiattack: [Scimitar, Scimitar, Scimitar]}
      - {name: Scimitar, to_hit: 9, damage: 2d6+5 slashing plus 1d6 lightning}
      - {name: Thunderwave, save: con, dc: 17, damage: 2d8 thunder, half_on_save: true, area: 15 ft cube, magical: true}
    not_simulated: [Elemental Demise, Scimitar (choice of damage type), Innate Spellcasting (other spells), Create Whirlwind]

  - name: Doppelganger
    ac: 14
    hp: 52
    initiative: 4
    saves: {dex: 4, con: 2, wis: 1, cha: 2}
    immune: [charmed]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 6, damage: 1d6+4 bludgeoning}
    not_simulated: [Shapechanger, Ambusher, Surprise Attack, Read Thoughts]

  - name: Draft Horse
    size: large
    ac: 10
    hp: 19
    speed: 40
    saves: {str: 4, con: 1, int: -4, cha: -2}
    actions:
      - {name: Hooves, to_hit: 6, damage: 2d4+4 bludgeoning}

  - name: Dragon Turtle
    size: gargantuan
    ac: 20
    hp: 341
    speed: 20
    saves: {str: 7, dex: 6, con: 11, wis: 7, cha: 1}
    resist: [fire]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Multiattack (Tail), multiattack: [Bite, Tail]}
      - {name: Bite, to_hit: 13, damage: 3d12+7 piercing, reach: 15}
      - {name: Claw, to_hit: 13, damage: 2d8+7 slashing, reach: 10}
      - {name: Tail, to_hit: 13, damage: 3d12+7 bludgeoning, reach: 15, on_hit: {save: str, dc: 20, condition: prone, rounds: 1}}
      - {name: Steam Breath, save: con, dc: 18, damage: 15d6 fire, half_on_save: true, area: 60 ft cone, recharge: 5-6}
    not_simulated: [Amphibious, Tail (forced movement), Steam Breath (water)]

  - name: Dretch
    size: small
    ac: 11
    hp: 18
    speed: 20
    saves: {con: 1, int: -3, wis: -1, cha: -4}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 2, damage: 1d6 piercing}
      - {name: Claws, to_hit: 2, damage: 2d4 slashing}
    not_simulated: [Fetid Cloud]

  - name: Drider
    size: large
    ac: 19
    hp: 123
    initiative: 3
    saves: {str: 3, dex: 3, con: 4, int: 1, wis: 2, cha: 1}
    actions:
      - {name: Multiattack, multiattack: [Longsword, Longsword, Longsword]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow, Longbow]}
      - {name: Multiattack (Bite), multiattack: [Bite, Longsword, Longsword]}
      - {name: 'Multiattack (Bite, Longbow)', multiattack: [Bite, Longbow, Longbow]}
      - {name: Bite, to_hit: 6, damage: 1d4 piercing plus 2d8 poison}
      - {name: Longsword, to_hit: 6, damage: 1d8+3 slashing}
      - {name: Longbow, to_hit: 6, damage: 1d8+3 piercing plus 1d8 poison, range: 150/600}
    not_simulated: [Fey Ancestry, Spider Climb, Sunlight Sensitivity, Web Walker, Longsword (two-handed damage), Innate Spellcasting]

  - name: Drow
    ac: 15
    hp: 13
    initiative: 2
    saves: {dex: 2, cha: 1}
    actions:
      - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing, range: 30/120, on_hit: {save: con, dc: 13, condition: poisoned}}
    not_simulated: [Fey Ancestry, Sunlight Sensitivity, 'Hand Crossbow (a badly failed save, early waking)', Innate Spellcasting]

  - name: Druid
    ac: 11
    hp: 27
    initiative: 1
    saves: {dex: 1, con: 1, int: 1, wis: 2}
    actions:
      - {name: Quarterstaff, to_hit: 2, damage: 1d6 bludgeoning}
      - {name: Produce Flame, to_hit: 4, damage: 1d8 fire, range: 30, magical: true}
      - {name: Thunderwave, save: con, dc: 12, damage: 2d8 thunder, half_on_save: true, area: 15 ft cube, magical: true, uses: 7}
    not_simulated: ['Quarterstaff (shillelagh, two-handed damage)', Spellcasting (other spells)]

  - name: Dryad
    ac: 11
    hp: 22
    initiative: 1
    saves: {dex: 1, int: 2, wis: 2, cha: 4}
    magic_resistance: true
    actions:
      - {name: Club, to_hit: 2, damage: 1d4 bludgeoning}
    not_simulated: [Speak with Beasts and Plants, Tree Stride, Club (shillelagh), Fey Charm, Innate Spellcasting]

  - name: Duergar
    ac: 16
    hp: 26
    speed: 25
    saves: {str: 2, con: 2, cha: -1}
    resist: [poison]
    actions:
      - {name: War Pick, to_hit: 4, damage: 1d8+2 piercing}
      - {name: Javelin, to_hit: 4, damage: 1d6+2 piercing, reach: 5, range: 30/120}
    not_simulated: [Duergar Resilience, Sunlight Sensitivity, War Pick (other forms), Javelin (other forms), Enlarge, Invisibility]

  - name: Dust Mephit
    size: small
    ac: 12
    hp: 17
    initiative: 2
    flying: true
    saves: {str: -3, dex: 2, int: -1}
    immune: [poison, poisoned]
    vulnerable: [fire]
    actions:
      - {name: Claws, to_hit: 4, damage: 1d4+2 slashing}
      - {name: Blinding Breath, save: dex, dc: 10, condition: blinded, rounds: 10, save_ends: true, area: 15 ft cone, recharge: 6}
    not_simulated: [Death Burst, Innate Spellcasting]

  - name: Eagle
    size: small
    ac: 12
    hp: 3
    initiative: 2
    speed: 60
    flying: true
    saves: {str: -2, dex: 2, int: -4, wis: 2, cha: -2}
    actions:
      - {name: Talons, to_hit: 4, damage: 1d4+2 slashing}
    not_simulated: [Keen Sight]

  - name: Earth Elemental
    size: large
    ac: 17
    hp: 126
    initiative: -1
    saves: {str: 5, dex: -1, con: 5, int: -3, cha: -3}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
    vulnerable: [thunder]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 8, damage: 2d8+5 bludgeoning, reach: 10}
    not_simulated: [Earth Glide, Siege Monster]

  - name: Efreeti
    size: large
    ac: 17
    hp: 200
    initiative: 1
    speed: 60
    flying: true
    saves: {str: 6, dex: 1, con: 7, int: 7, wis: 6, cha: 7}
    immune: [fire]
    actions:
      - {name: Multiattack, multiattack: [Scimitar, Scimitar]}
      - {name: Multiattack (Hurl Flame), multiattack: [Hurl Flame, Hurl Flame]}
      - {name: Scimitar, to_hit: 10, damage: 2d6+6 slashing plus 2d6 fire}
      - {name: Hurl Flame, to_hit: 7, damage: 5d6 fire, range: 120, magical: true}
    not_simulated: [Elemental Demise, Innate Spellcasting]

  - name: Elephant
    size: huge
    ac: 12
    hp: 76
    initiative: -1
    speed: 40
    saves: {str: 6, dex: -1, con: 3, int: -4, cha: -2}
    actions:
      - {name: Gore, to_hit: 8, damage: 3d8+6 piercing}
    not_simulated: [Trampling Charge, Stomp]

  - name: Elk
    size: large
    ac: 10
    hp: 13
    speed: 50
    saves: {str: 3, con: 1, int: -4, cha: -2}
    actions:
      - {name: Ram, to_hit: 5, damage: 1d6+3 bludgeoning}
    not_simulated: [Charge, Hooves]

  - name: Erinyes
    ac: 18
    hp: 153
    initiative: 3
    speed: 60
    flying: true
    saves: {str: 4, dex: 7, con: 8, int: 2, wis: 6, cha: 8}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Longsword, Longsword, Longsword]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow, Longbow]}
      - {name: Longsword, to_hit: 8, damage: 1d8+4 slashing plus 3d8 poison, magical: true}
      - {name: Longbow, to_hit: 7, damage: 1d8+3 piercing plus 3d8 poison, range: 150/600, on_hit: {save: con, dc: 14, condition: poisoned}, magical: true}
    not_simulated: [Longsword (two-handed damage), Longbow (curing), Parry, weakness to silvered weapons]

  - name: Ettercap
    ac: 13
    hp: 44
    initiative: 2
    saves: {str: 2, dex: 2, con: 1, int: -2, wis: 1, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 4, damage: 1d8+2 piercing plus 1d8 poison, on_hit: {save: con, dc: 11, condition: poisoned, rounds: 10, save_ends: true}}
      - {name: Claws, to_hit: 4, damage: 2d4+2 slashing}
      - {name: Web, to_hit: 4, range: 30/60, on_hit: {save: str, dc: 11, condition: restrained, save_ends: true}, recharge: 5-6}
    not_simulated: [Spider Climb, Web Sense, Web Walker, 'Web (limit on targets, details of the hold)']

  - name: Ettin
    size: large
    ac: 12
    hp: 85
    initiative: -1
    speed: 40
    saves: {str: 5, dex: -1, con: 3, int: -2, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Battleaxe, Morningstar]}
      - {name: Battleaxe, to_hit: 7, damage: 2d8+5 slashing}
      - {name: Morningstar, to_hit: 7, damage: 2d8+5 piercing}
    not_simulated: [Two Heads, Wakeful]

  - name: Fire Elemental
    size: large
    ac: 13
    hp: 102
    initiative: 3
    speed: 50
    saves: {dex: 3, con: 3, int: -2, cha: -2}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    actions:
      - {name: Multiattack, multiattack: [Touch, Touch]}
      - {name: Touch, to_hit: 6, damage: 2d6+3 fire}
    not_simulated: [Fire Form, Illumination, Water Susceptibility, Touch (ongoing damage)]

  - name: Fire Giant
    size: huge
    ac: 18
    hp: 162
    initiative: -1
    saves: {str: 7, dex: 3, con: 10, wis: 2, cha: 5}
    immune: [fire]
    actions:
      - {name: Multiattack, multiattack: [Greatsword, Greatsword]}
      - {name: Greatsword, to_hit: 11, damage: 6d6+7 slashing, reach: 10}
      - {name: Rock, to_hit: 11, damage: 4d10+7 bludgeoning, range: 60/240}

  - name: Flesh Golem
    ac: 9
    hp: 93
    initiative: -1
    saves: {str: 4, dex: -1, con: 4, int: -2, cha: -3}
    immune: [lightning, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning, magical: true}
    not_simulated: [Berserk, Aversion of Fire, Immutable Form, Lightning Absorption, weakness to adamantine weapons]

  - name: Flying Snake
    size: tiny
    ac: 14
    hp: 5
    initiative: 4
    speed: 60
    flying: true
    saves: {str: -3, dex: 4, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Bite, to_hit: 6, damage: 1 piercing plus 3d4 poison}
    not_simulated: [Flyby]

  - name: Flying Sword
    size: small
    ac: 17
    hp: 17
    initiative: 2
    speed: 50
    flying: true
    saves: {str: 1, dex: 4, int: -5, wis: -3, cha: -5}
    immune: [poison, psychic, blinded, charmed, frightened, paralyzed, petrified, poisoned]
    actions:
      - {name: Longsword, to_hit: 3, damage: 1d8+1 slashing}
    not_simulated: [Antimagic Susceptibility, False Appearance]

  - name: Frog
    size: tiny
    ac: 11
    hp: 1
    initiative: 1
    speed: 20
    saves: {str: -5, dex: 1, con: -1, int: -5, wis: -1, cha: -4}
    not_simulated: [Amphibious, Standing Leap]

  - name: Frost Giant
    size: huge
    ac: 15
    hp: 138
    initiative: -1
    speed: 40
    saves: {str: 6, dex: -1, con: 8, int: -1, wis: 3, cha: 4}
    immune: [cold]
    actions:
      - {name: Multiattack, multiattack: [Greataxe, Greataxe]}
      - {name: Greataxe, to_hit: 9, damage: 3d12+6 slashing, reach: 10}
      - {name: Rock, to_hit: 9, damage: 4d10+6 bludgeoning, range: 60/240}

  - name: Gargoyle
    ac: 15
    hp: 52
    speed: 60
    flying: true
    saves: {str: 2, con: 3, int: -2, cha: -2}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, exhaustion, petrified, poisoned]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Claws, to_hit: 4, damage: 1d6+2 slashing}
    not_simulated: [False Appearance, weakness to adamantine weapons]

  - name: Gelatinous Cube
    size: large
    ac: 6
    hp: 84
    initiative: -4
    speed: 15
    saves: {str: 2, dex: -4, con: 5, int: -5, wis: -2, cha: -5}
    immune: [blinded, charmed, deafened, exhaustion, frightened, prone]
    actions:
      - {name: Pseudopod, to_hit: 4, damage: 3d6 acid}
    not_simulated: [Ooze Cube, Transparent, Engulf]

  - name: Ghast
    ac: 13
    hp: 36
    initiative: 3
    saves: {str: 3, dex: 3, cha: -1}
    resist: [necrotic]
    immune: [poison, poisoned, charmed, exhaustion]
    actions:
      - {name: Bite, to_hit: 3, damage: 2d8+3 piercing}
      - {name: Claws, to_hit: 5, damage: 2d6+3 slashing, on_hit: {save: con, dc: 10, condition: paralyzed, rounds: 10, save_ends: true}}
    not_simulated: [Stench, Turn Defiance, Claws (limit on targets)]

  - name: Ghost
    ac: 11
    hp: 45
    initiative: 1
    speed: 40
    flying: true
    saves: {str: -2, dex: 1, wis: 1, cha: 3}
    resist: [acid, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [cold, necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    actions:
      - {name: Withering Touch, to_hit: 5, damage: 4d6+3 necrotic}
      - {name: Horrifying Visage, save: wis, dc: 13, condition: frightened, rounds: 10, save_ends: true, area: 60 ft radius, uses: 1}
    not_simulated: [Ethereal Sight, Incorporeal Movement, 'Horrifying Visage (limit on targets, a badly failed save)', Etherealness, Possession]

  - name: Ghoul
    ac: 12
    hp: 22
    initiative: 2
    saves: {str: 1, dex: 2, int: -2, cha: -2}
    immune: [poison, poisoned, charmed, exhaustion]
    actions:
      - {name: Bite, to_hit: 2, damage: 2d6+2 piercing}
      - {name: Claws, to_hit: 4, damage: 2d4+2 slashing, on_hit: {save: con, dc: 10, condition: paralyzed, rounds: 10, save_ends: true}}
    not_simulated: [Claws (limit on targets)]

  - name: Giant Ape
    size: huge
    ac: 12
    hp: 157
    initiative: 2
    speed: 40
    saves: {str: 6, dex: 2, con: 4, int: -2, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Fist, Fist]}
      - {name: Fist, to_hit: 9, damage: 3d10+6 bludgeoning, reach: 10}
      - {name: Rock, to_hit: 9, damage: 7d6+6 bludgeoning, range: 50/100}

  - name: Giant Badger
    ac: 10
    hp: 13
    saves: {str: 1, con: 2, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 3, damage: 1d6+1 piercing}
      - {name: Claws, to_hit: 3, damage: 2d4+1 slashing}
    not_simulated: [Keen Smell]

  - name: Giant Bat
    size: large
    ac: 13
    hp: 22
    initiative: 3
    speed: 60
    flying: true
    saves: {str: 2, dex: 3, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d6+2 piercing}
    not_simulated: [Echolocation, Keen Hearing]

  - name: Giant Boar
    size: large
    ac: 12
    hp: 42
    speed: 40
    saves: {str: 3, con: 3, int: -4, wis: -2, cha: -3}
    actions:
      - {name: Tusk, to_hit: 5, damage: 2d6+3 slashing}
    not_simulated: [Charge, Relentless]

  - name: Giant Centipede
    size: small
    ac: 13
    hp: 4
    initiative: 2
    saves: {str: -3, dex: 2, con: 1, int: -5, wis: -2, cha: -4}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, on_hit: {save: con, dc: 11, damage: 3d6 poison}}
    not_simulated: [Bite (poison at 0 hit points)]

  - name: Giant Constrictor Snake
    size: huge
    ac: 12
    hp: 60
    initiative: 2
    saves: {str: 4, dex: 2, con: 1, int: -5, cha: -4}
    actions:
      - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, reach: 10}
      - {name: Constrict, to_hit: 6, damage: 2d8+4 bludgeoning, on_hit: {save: str, dc: 16, condition: restrained, save_ends: true}}
    not_simulated: [Constrict (details of the hold)]

  - name: Giant Crab
    ac: 15
    hp: 13
    initiative: 2
    saves: {str: 1, dex: 2, int: -5, wis: -1, cha: -4}
    actions:
      - {name: Claw, to_hit: 3, damage: 1d6+1 bludgeoning, on_hit: {save: str, dc: 11, condition: grappled, save_ends: true}}
    not_simulated: [Amphibious, Claw (details of the hold)]

  - name: Giant Crocodile
    size: huge
    ac: 14
    hp: 85
    initiative: -1
    saves: {str: 5, dex: -1, con: 3, int: -4, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Tail]}
      - {name: Bite, to_hit: 8, damage: 3d10+5 piercing, on_hit: {save: str, dc: 16, condition: restrained, save_ends: true}}
      - {name: Tail, to_hit: 8, damage: 2d8+5 bludgeoning, reach: 10, on_hit: {save: str, dc: 16, condition: prone, rounds: 1}}
    not_simulated: [Hold Breath, Bite (details of the hold)]

  - name: Giant Eagle
    size: large
    ac: 13
    hp: 26
    initiative: 3
    speed: 80
    flying: true
    saves: {str: 3, dex: 3, con: 1, int: -1, wis: 2}
    actions:
      - {name: Multiattack, multiattack: [Beak, Talons]}
      - {name: Beak, to_hit: 5, damage: 1d6+3 piercing}
      - {name: Talons, to_hit: 5, damage: 2d6+3 slashing}
    not_simulated: [Keen Sight]

  - name: Giant Elk
    size: huge
    ac: 14
    hp: 42
    initiative: 3
    speed: 60
    saves: {str: 4, dex: 3, con: 2, int: -2, wis: 2}
    actions:
      - {name: Ram, to_hit: 6, damage: 2d6+4 bludgeoning, reach: 10}
    not_simulated: [Charge, Hooves]

  - name: Giant Fire Beetle
    size: small
    ac: 13
    hp: 4
    saves: {str: -1, con: 1, int: -5, wis: -2, cha: -4}
    actions:
      - {name: Bite, to_hit: 1, damage: 1d6-1 slashing}
    not_simulated: [Illumination]

  - name: Giant Frog
    ac: 11
    hp: 18
    initiative: 1
    saves: {str: 1, dex: 1, int: -4, cha: -4}
    actions:
      - {name: Bite, to_hit: 3, damage: 1d6+1 piercing, on_hit: {save: str, dc: 11, condition: restrained, save_ends: true}}
    not_simulated: [Amphibious, Standing Leap, Bite (details of the hold), Swallow]

  - name: Giant Goat
    size: large
    ac: 11
    hp: 19
    speed: 40
    saves: {str: 3, con: 1, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Ram, to_hit: 5, damage: 2d4+3 bludgeoning}
    not_simulated: [Charge, Sure-Footed]

  - name: Giant Hyena
    size: large
    ac: 12
    hp: 45
    initiative: 2
    speed: 50
    saves: {str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Bite, to_hit: 5, damage: 2d6+3 piercing}
    not_simulated: [Rampage]

  - name: Giant Lizard
    size: large
    ac: 12
    hp: 19
    initiative: 1
    saves: {str: 2, dex: 1, con: 1, int: -4, cha: -3}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d8+2 piercing}

  - name: Giant Octopus
    size: large
    ac: 11
    hp: 52
    initiative: 1
    speed: 10
    saves: {str: 3, dex: 1, con: 1, int: -3, cha: -3}
    actions:
      - {name: Tentacles, to_hit: 5, damage: 2d6+3 bludgeoning, reach: 15, on_hit: {save: str, dc: 16, condition: restrained, save_ends: true}}
    not_simulated: [Hold Breath, Underwater Camouflage, Water Breathing, Tentacles (details of the hold), Ink Cloud]

  - name: Giant Owl
    size: large
    ac: 12
    hp: 19
    initiative: 2
    speed: 60
    flying: true
    saves: {str: 1, dex: 2, con: 1, int: -1, wis: 1}
    actions:
      - {name: Talons, to_hit: 3, damage: 2d6+1 slashing}
    not_simulated: [Flyby, Keen Hearing and Sight]

  - name: Giant Poisonous Snake
    ac: 14
    hp: 11
    initiative: 4
    saves: {dex: 4, con: 1, int: -4, cha: -4}
    actions:
      - {name: Bite, to_hit: 6, damage: 1d4+4 piercing, reach: 10, on_hit: {save: con, dc: 11, damage: 3d6 poison, half_on_save: true}}

  - name: Giant Rat
    size: small
    ac: 12
    hp: 7
    initiative: 2
    saves: {str: -2, dex: 2, int: -4, cha: -3}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 4, damage: 1d4+2 piercing}
    not_simulated: [Keen Smell]

  - name: Giant Rat (Diseased)
    size: small
    ac: 12
    hp: 7
    initiative: 2
    saves: {str: -2, dex: 2, int: -4, cha: -3}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 4, damage: 1d4+2 piercing}
    not_simulated: [Keen Smell, Bite (disease)]

  - name: Giant Scorpion
    size: large
    ac: 15
    hp: 52
    initiative: 1
    speed: 40
    saves: {str: 2, dex: 1, con: 2, int: -5, wis: -1, cha: -4}
    actions:
      - {name: Claw, to_hit: 4, damage: 1d8+2 bludgeoning, on_hit: {save: str, dc: 12, condition: grappled, save_ends: true}}
      - {name: Multiattack, multiattack: [Claw, Claw, Sting]}
      - {name: Sting, to_hit: 4, damage: 1d10+2 piercing, on_hit: {save: con, dc: 12, damage: 4d10 poison, half_on_save: true}}
    not_simulated: [Claw (details of the hold)]

  - name: Giant Sea Horse
    size: large
    ac: 13
    hp: 16
    initiative: 2
    speed: 40
    saves: {str: 1, dex: 2, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Ram, to_hit: 3, damage: 1d6+1 bludgeoning}
    not_simulated: [Charge, Water Breathing]

  - name: Giant Shark
    size: huge
    ac: 13
    hp: 126
    speed: 50
    saves: {str: 6, con: 5, int: -5, cha: -3}
    actions:
      - {name: Bite, to_hit: 9, damage: 3d10+6 piercing}
    not_simulated: [Blood Frenzy, Water Breathing]

  - name: Giant Spider
    size: large
    ac: 14
    hp: 26
    initiative: 3
    saves: {str: 2, dex: 3, con: 1, int: -4, cha: -3}
    actions:
      - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, on_hit: {save: con, dc: 11, damage: 2d8 poison, half_on_save: true}}
      - {name: Web, to_hit: 5, range: 30/60, on_hit: {save: str, dc: 12, condition: restrained, save_ends: true}, recharge: 5-6}
    not_simulated: [Spider Climb, Web Sense, Web Walker, Bite (poison at 0 hit points), Web (details of the hold)]

  - name: Giant Toad
    size: large
    ac: 11
    hp: 39
    initiative: 1
    speed: 20
    saves: {str: 2, dex: 1, con: 1, int: -4, cha: -4}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing plus 1d10 poison, on_hit: {save: str, dc: 13, condition: restrained, save_ends: true}}
    not_simulated: [Amphibious, Standing Leap, Bite (details of the hold), Swallow]

  - name: Giant Vulture
    size: large
    ac: 10
    hp: 22
    speed: 60
    flying: true
    saves: {str: 2, con: 2, int: -2, wis: 1, cha: -2}
    pack_tactics: true
    actions:
      - {name: Multiattack, multiattack: [Beak, Talons]}
      - {name: Beak, to_hit: 4, damage: 2d4+2 piercing}
      - {name: Talons, to_hit: 4, damage: 2d6+2 slashing}
    not_simulated: [Keen Sight and Smell]

  - name: Giant Wasp
    ac: 12
    hp: 13
    initiative: 2
    speed: 50
    flying: true
    saves: {dex: 2, int: -5, cha: -4}
    actions:
      - {name: Sting, to_hit: 4, damage: 1d6+2 piercing, on_hit: {save: con, dc: 11, damage: 3d6 poison, half_on_save: true}}
    not_simulated: [Sting (poison at 0 hit points)]

  - name: Giant Weasel
    ac: 13
    hp: 9
    initiative: 3
    speed: 40
    saves: {dex: 3, int: -3, wis: 1, cha: -3}
    actions:
      - {name: Bite, to_hit: 5, damage: 1d4+3 piercing}
    not_simulated: [Keen Hearing and Smell]

  - name: Giant Wolf Spider
    ac: 13
    hp: 11
    initiative: 3
    speed: 40
    saves: {str: 1, dex: 3, con: 1, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Bite, to_hit: 3, damage: 1d6+1 piercing, on_hit: {save: con, dc: 11, damage: 2d6 poison, half_on_save: true}}
    not_simulated: [Spider Climb, Web Sense, Web Walker, Bite (poison at 0 hit points)]

  - name: Gibbering Mouther
    ac: 9
    hp: 67
    initiative: -1
    speed: 10
    saves: {dex: -1, con: 3, int: -4, cha: -2}
    immune: [prone]
    actions:
      - {name: Multiattack, multiattack: [Bites, Blinding Spittle]}
      - {name: Bites, to_hit: 2, damage: 5d6 piercing, on_hit: {save: str, dc: 10, condition: prone, rounds: 1}}
      - {name: Blinding Spittle, save: dex, dc: 13, condition: blinded, rounds: 1, area: 5 ft radius, range: 15, recharge: 5-6}
    not_simulated: [Aberrant Ground, Gibbering, 'Bites (limit on targets, swallowing)']

  - name: Glabrezu
    size: large
    ac: 17
    hp: 157
    initiative: 2
    speed: 40
    saves: {str: 9, dex: 2, con: 9, int: 4, wis: 7, cha: 7}
    resist: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Pincer, Pincer, Fist, Fist]}
      - {name: Pincer, to_hit: 9, damage: 2d10+5 bludgeoning, reach: 10, on_hit: {save: str, dc: 15, condition: grappled, save_ends: true}}
      - {name: Fist, to_hit: 9, damage: 2d4+2 bludgeoning}
    not_simulated: ['Pincer (limit on targets, details of the hold)', Multiattack (spells), Innate Spellcasting]

  - name: Gladiator
    ac: 16
    hp: 112
    initiative: 2
    saves: {str: 7, dex: 5, con: 6, wis: 1, cha: 2}
    actions:
      - {name: Multiattack, multiattack: [Spear, Spear, Spear]}
      - {name: Multiattack (Shield Bash), multiattack: [Shield Bash, Shield Bash, Shield Bash]}
      - {name: Spear, to_hit: 7, damage: 2d6+4 piercing, reach: 5, range: 20/60}
      - {name: Shield Bash, to_hit: 7, damage: 2d4+4 bludgeoning, on_hit: {save: str, dc: 15, condition: prone, rounds: 1}}
    not_simulated: [Brave, Spear (two-handed damage), Shield Bash (limit on targets), Parry]

  - name: Gnoll
    ac: 15
    hp: 22
    initiative: 1
    saves: {str: 2, dex: 1, int: -2, cha: -2}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d4+2 piercing}
      - {name: Spear, to_hit: 4, damage: 1d6+2 piercing, reach: 5, range: 20/60}
      - {name: Longbow, to_hit: 3, damage: 1d8+1 piercing, range: 150/600}
    not_simulated: [Rampage, Spear (two-handed damage)]

  - name: Goat
    ac: 10
    hp: 4
    speed: 40
    saves: {str: 1, int: -4, cha: -3}
    actions:
      - {name: Ram, to_hit: 3, damage: 1d4+1 bludgeoning}
    not_simulated: [Charge, Sure-Footed]

  - name: Goblin
    size: small
    ac: 15
    hp: 7
    initiative: 2
    saves: {str: -1, dex: 2, wis: -1, cha: -1}
    actions:
      - {name: Scimitar, to_hit: 4, damage: 1d6+2 slashing}
      - {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 80/320}
    not_simulated: [Nimble Escape]

  - name: Gold Dragon Wyrmling
    ac: 17
    hp: 60
    initiative: 2
    speed: 60
    flying: true
    saves: {str: 4, dex: 4, con: 5, int: 2, wis: 2, cha: 5}
    immune: [fire]
    actions:
      - {name: Bite, to_hit: 6, damage: 1d10+4 piercing}
      - {name: Fire Breath, save: dex, dc: 13, damage: 4d10 fire, half_on_save: true, area: 15 ft cone, recharge: 5-6}
    not_simulated: [Amphibious, Weakening Breath]

  - name: Gorgon
    size: large
    ac: 19
    hp: 114
    speed: 40
    saves: {str: 5, con: 4, int: -4, wis: 1, cha: -2}
    immune: [petrified]
    actions:
      - {name: Gore, to_hit: 8, damage: 2d12+5 piercing}
      - {name: Hooves, to_hit: 8, damage: 2d10+5 bludgeoning}
      - {name: Petrifying Breath, save: con, dc: 13, condition: restrained, save_ends: true, area: 30 ft cone, recharge: 5-6}
    not_simulated: [Trampling Charge, Petrifying Breath (turning to stone)]

  - name: Gray Ooze
    ac: 8
    hp: 22
    initiative: -2
    speed: 10
    saves: {str: 1, dex: -2, con: 3, int: -5, wis: -2, cha: -4}
    resist: [acid, cold, fire]
    immune: [blinded, charmed, deafened, exhaustion, frightened, prone]
    actions:
      - {name: Pseudopod, to_hit: 3, damage: 1d6+1 bludgeoning plus 2d6 acid}
    not_simulated: [Amorphous, Corrode Metal, False Appearance, Pseudopod (corrosion)]

  - name: Green Dragon Wyrmling
    ac: 17
    hp: 38
    initiative: 1
    speed: 60
    flying: true
    saves: {str: 2, dex: 3, con: 3, int: 2, wis: 2, cha: 3}
    immune: [poison, poisoned]
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing plus 1d6 poison}
      - {name: Poison Breath, save: con, dc: 11, damage: 6d6 poison, half_on_save: true, area: 15 ft cone, recharge: 5-6}
    not_simulated: [Amphibious]

  - name: Green Hag
    ac: 17
    hp: 82
    initiative: 1
    saves: {str: 4, dex: 1, con: 3, int: 1, wis: 2, cha: 2}
    actions:
      - {name: Claws, to_hit: 6, damage: 2d8+4 slashing}
      - {name: Vicious Mockery, save: wis, dc: 12, damage: 1d4 psychic, range: 60, magical: true}
    not_simulated: [Amphibious, Mimicry, Innate Spellcasting (other spells), Illusory Appearance, Invisible Passage]

  - name: Grick
    ac: 14
    hp: 27
    initiative: 2
    saves: {str: 2, dex: 2, int: -4, wis: 2, cha: -3}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Tentacles, to_hit: 4, damage: 2d6+2 slashing}
      - {name: Beak, to_hit: 4, damage: 1d6+2 piercing}
    not_simulated: [Stone Camouflage, Multiattack]

  - name: Griffon
    size: large
    ac: 12
    hp: 59
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 4, dex: 2, con: 3, int: -4, wis: 1, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Beak, Claws]}
      - {name: Beak, to_hit: 6, damage: 1d8+4 piercing}
      - {name: Claws, to_hit: 6, damage: 2d6+4 slashing}
    not_simulated: [Keen Sight]

  - name: Grimlock
    ac: 11
    hp: 11
    initiative: 1
    saves: {str: 3, dex: 1, con: 1, int: -1, wis: -1, cha: -2}
    immune: [blinded]
    actions:
      - {name: Spiked Bone Club, to_hit: 5, damage: 1d4+3 bludgeoning plus 1d4 piercing}
    not_simulated: [Blind Senses, Keen Hearing and Smell, Stone Camouflage]

  - name: Guard
    ac: 16
    hp: 11
    initiative: 1
    saves: {str: 1, dex: 1, con: 1}
    actions:
      - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5, range: 20/60}
    not_simulated: [Spear (two-handed damage)]

  - name: Guardian Naga
    size: large
    ac: 18
    hp: 127
    initiative: 4
    speed: 40
    saves: {str: 4, dex: 8, con: 7, int: 7, wis: 8, cha: 8}
    immune: [poison, charmed, poisoned]
    actions:
      - {name: Bite, to_hit: 8, damage: 1d8+4 piercing, reach: 10, on_hit: {save: con, dc: 15, damage: 10d8 poison, half_on_save: true}}
      - {name: Spit Poison, to_hit: 8, range: 15/30, on_hit: {save: con, dc: 15, damage: 10d8 poison, half_on_save: true}}
      - {name: Sacred Flame, save: dex, dc: 16, damage: 3d8 radiant, range: 60, magical: true}
      - {name: Flame Strike, save: dex, dc: 16, damage: 4d6 fire plus 4d6 radiant, half_on_save: true, area: 10 ft radius, range: 60, magical: true, uses: 3}
    not_simulated: [Rejuvenation, Spellcasting (other spells)]

  - name: Gynosphinx
    size: large
    ac: 17
    hp: 136
    initiative: 2
    speed: 60
    flying: true
    saves: {str: 4, dex: 2, con: 3, int: 4, wis: 4, cha: 4}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [psychic, charmed, frightened]
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw]}
      - {name: Claw, to_hit: 9, damage: 2d8+4 slashing, magical: true}
    legendary_actions: [Claw, Claw, Claw]
    not_simulated: [Inscrutable, Spellcasting, Teleport (legendary), Cast a Spell (legendary)]

  - name: Half-Red Dragon Veteran
    ac: 18
    hp: 65
    initiative: 1
    saves: {str: 3, dex: 1, con: 2}
    resist: [fire]
    actions:
      - {name: Multiattack, multiattack: [Longsword, Longsword, Shortsword]}
      - {name: Longsword, to_hit: 5, damage: 1d8+3 slashing}
      - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing}
      - {name: Heavy Crossbow, to_hit: 3, damage: 1d10+1 piercing, range: 100/400}
      - {name: Fire Breath, save: dex, dc: 15, damage: 7d6 fire, half_on_save: true, area: 15 ft cone, recharge: 5-6}
    not_simulated: [Longsword (two-handed damage)]

  - name: Harpy
    ac: 11
    hp: 38
    initiative: 1
    speed: 40
    flying: true
    saves: {str: 1, dex: 1, con: 1, int: -2, cha: 1}
    actions:
      - {name: Multiattack, multiattack: [Claws, Club]}
      - {name: Claws, to_hit: 3, damage: 2d4+1 slashing}
      - {name: Club, to_hit: 3, damage: 1d4+1 bludgeoning}
      - {name: Luring Song, save: wis, dc: 11, condition: incapacitated, save_ends: true, area: 300 ft radius, magical: true, uses: 1}
    not_simulated: ['Luring Song (limit on targets, details of the charm, "a target is and ignores the songs of…", 2 more)']

  - name: Hawk
    size: tiny
    ac: 13
    hp: 1
    initiative: 3
    speed: 60
    flying: true
    saves: {str: -3, dex: 3, con: -1, int: -4, wis: 2, cha: -2}
    actions:
      - {name: Talons, to_hit: 5, damage: 1 slashing}
    not_simulated: [Keen Sight]

  - name: Hell Hound
    ac: 15
    hp: 45
    initiative: 1
    speed: 50
    saves: {str: 3, dex: 1, con: 2, int: -2, wis: 1, cha: -2}
    immune: [fire]
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 5, damage: 1d8+3 piercing plus 2d6 fire}
      - {name: Fire Breath, save: dex, dc: 12, damage: 6d6 fire, half_on_save: true, area: 15 ft cone, recharge: 5-6}
    not_simulated: [Keen Hearing and Smell]

  - name: Hezrou
    size: large
    ac: 16
    hp: 136
    initiative: 3
    saves: {str: 7, dex: 3, con: 8, int: -3, wis: 4, cha: 1}
    resist: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws, Claws]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing}
      - {name: Claws, to_hit: 7, damage: 2d6+4 slashing}
    not_simulated: [Stench]

  - name: Hill Giant
    size: huge
    ac: 13
    hp: 105
    initiative: -1
    speed: 40
    saves: {str: 5, dex: -1, con: 4, int: -3, wis: -1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Greatclub, Greatclub]}
      - {name: Greatclub, to_hit: 8, damage: 3d8+5 bludgeoning, reach: 10}
      - {name: Rock, to_hit: 8, damage: 3d10+5 bludgeoning, range: 60/240}

  - name: Hippogriff
    size: large
    ac: 11
    hp: 19
    initiative: 1
    speed: 60
    flying: true
    saves: {str: 3, dex: 1, con: 1, int: -4, wis: 1, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Beak, Claws]}
      - {name: Beak, to_hit: 5, damage: 1d10+3 piercing}
      - {name: Claws, to_hit: 5, damage: 2d6+3 slashing}
    not_simulated: [Keen Sight]

  - name: Hobgoblin
    ac: 18
    hp: 11
    initiative: 1
    saves: {str: 1, dex: 1, con: 1, cha: -1}
    martial_advantage: 2d6
    actions:
      - {name: Longsword, to_hit: 3, damage: 1d8+1 slashing}
      - {name: Longbow, to_hit: 3, damage: 1d8+1 piercing, range: 150/600}
    not_simulated: [Longsword (two-handed damage)]

  - name: Homunculus
    size: tiny
    ac: 13
    hp: 5
    initiative: 2
    speed: 40
    flying: true
    saves: {str: -3, dex: 2, cha: -2}
    immune: [poison, charmed, poisoned]
    actions:
      - {name: Bite, to_hit: 4, damage: 1 piercing, on_hit: {save: con, dc: 10, condition: poisoned, rounds: 10}}
    not_simulated: [Telepathic Bond, Bite (a badly failed save)]

  - name: Horned Devil
    size: large
    ac: 18
    hp: 178
    initiative: 3
    speed: 60
    flying: true
    saves: {str: 10, dex: 7, con: 5, int: 1, wis: 7, cha: 7}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Fork, Fork, Tail]}
      - {name: Multiattack (Hurl Flame), multiattack: [Hurl Flame, Hurl Flame, Hurl Flame]}
      - {name: Fork, to_hit: 10, damage: 2d8+6 piercing, reach: 10}
      - {name: Tail, to_hit: 10, damage: 1d8+6 piercing, reach: 10}
      - {name: Hurl Flame, to_hit: 7, damage: 4d6 fire, range: 150, magical: true}
    not_simulated: [Devil's Sight, Tail (ongoing damage), Hurl Flame (ongoing damage), weakness to silvered weapons]

  - name: Hunter Shark
    size: large
    ac: 12
    hp: 45
    initiative: 1
    speed: 40
    saves: {str: 4, dex: 1, con: 2, int: -5, cha: -3}
    actions:
      - {name: Bite, to_hit: 6, damage: 2d8+4 piercing}
    not_simulated: [Blood Frenzy, Water Breathing]

  - name: Hydra
    size: huge
    ac: 15
    hp: 172
    initiative: 1
    saves: {str: 5, dex: 1, con: 5, int: -4, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Bite, Bite, Bite, Bite]}
      - {name: Bite, to_hit: 8, damage: 1d10+5 piercing, reach: 10}
    not_simulated: [Hold Breath, Multiple Heads, Reactive Heads, Wakeful]

  - name: Hyena
    ac: 11
    hp: 5
    initiative: 1
    speed: 50
    saves: {dex: 1, con: 1, int: -4, wis: 1, cha: -3}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 2, damage: 1d6 piercing}

  - name: Ice Devil
    size: large
    ac: 18
    hp: 180
    initiative: 2
    speed: 40
    saves: {str: 5, dex: 7, con: 9, int: 4, wis: 7, cha: 9}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws, Tail]}
      - {name: Bite, to_hit: 10, damage: 2d6+5 piercing plus 3d6 cold}
      - {name: Claws, to_hit: 10, damage: 2d4+5 slashing plus 3d6 cold}
      - {name: Tail, to_hit: 10, damage: 2d6+5 bludgeoning plus 3d6 cold, reach: 10}
    not_simulated: [Devil's Sight, Wall of Ice, weakness to silvered weapons]

  - name: Ice Mephit
    size: small
    ac: 11
    hp: 21
    initiative: 1
    flying: true
    saves: {str: -2, dex: 1, int: -1, cha: 1}
    immune: [cold, poison, poisoned]
    vulnerable: [bludgeoning, fire]
    actions:
      - {name: Claws, to_hit: 3, damage: 1d4+1 slashing plus 1d4 cold}
      - {name: Frost Breath, save: dex, dc: 10, damage: 2d4 cold, half_on_save: true, area: 15 ft cone, recharge: 6}
    not_simulated: [Death Burst, False Appearance, Innate Spellcasting]

  - name: Imp
    size: tiny
    ac: 13
    hp: 10
    initiative: 3
    speed: 40
    flying: true
    saves: {str: -2, dex: 3, con: 1, wis: 1, cha: 2}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Sting, to_hit: 5, damage: 1d4+3 piercing, on_hit: {save: con, dc: 11, damage: 3d6 poison, half_on_save: true}}
    not_simulated: [Shapechanger, Devil's Sight, Invisibility, weakness to silvered weapons]

  - name: Invisible Stalker
    ac: 14
    hp: 104
    initiative: 4
    speed: 50
    flying: true
    saves: {str: 3, dex: 4, con: 2, wis: 2}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 6, damage: 2d6+3 bludgeoning}
    not_simulated: [Invisibility, Faultless Tracker]

  - name: Iron Golem
    size: large
    ac: 20
    hp: 210
    initiative: -1
    saves: {str: 7, dex: -1, con: 5, int: -4, cha: -5}
    immune: [fire, poison, psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Multiattack (Sword), multiattack: [Sword, Sword]}
      - {name: Slam, to_hit: 13, damage: 3d8+7 bludgeoning, magical: true}
      - {name: Sword, to_hit: 13, damage: 3d10+7 slashing, reach: 10, magical: true}
      - {name: Poison Breath, save: con, dc: 19, damage: 10d8 poison, half_on_save: true, area: 15 ft cone, recharge: 5-6}
    not_simulated: [Fire Absorption, Immutable Form, weakness to adamantine weapons]

  - name: Jackal
    size: small
    ac: 12
    hp: 3
    initiative: 2
    speed: 40
    saves: {str: -1, dex: 2, int: -4, wis: 1, cha: -2}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 1, damage: 1d4-1 piercing}
    not_simulated: [Keen Hearing and Smell]

  - name: Killer Whale
    size: huge
    ac: 12
    hp: 90
    speed: 60
    saves: {str: 4, con: 1, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Bite, to_hit: 6, damage: 5d6+4 piercing}
    not_simulated: [Echolocation, Hold Breath, Keen Hearing]

  - name: Knight
    ac: 18
    hp: 52
    saves: {str: 3, con: 4, wis: 2, cha: 2}
    actions:
      - {name: Multiattack, multiattack: [Greatsword, Greatsword]}
      - {name: Greatsword, to_hit: 5, damage: 2d6+3 slashing}
      - {name: Heavy Crossbow, to_hit: 2, damage: 1d10 piercing, range: 100/400}
    not_simulated: [Brave, Leadership, Parry]

  - name: Kobold
    size: small
    ac: 12
    hp: 5
    initiative: 2
    saves: {str: -2, dex: 2, con: -1, int: -1, wis: -2, cha: -1}
    pack_tactics: true
    actions:
      - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing}
      - {name: Sling, to_hit: 4, damage: 1d4+2 bludgeoning, range: 30/120}
    not_simulated: [Sunlight Sensitivity]

  - name: Kraken
    size: gargantuan
    ac: 18
    hp: 472
    speed: 20
    saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11, cha: 5}
    immune: [lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, frightened, paralyzed]
    actions:
      - {name: Multiattack, multiattack: [Tentacle, Tentacle, Tentacle]}
      - {name: Bite, to_hit: 7, damage: 3d8+10 piercing}
      - {name: Tentacle, to_hit: 7, damage: 3d6+10 bludgeoning, reach: 30, on_hit: {save: str, dc: 18, condition: restrained, save_ends: true}}
      - {name: Lightning Storm, save: dex, dc: 23, damage: 4d10 lightning, half_on_save: true, hits_per_attack: 3, range: 120, magical: true}
    legendary_actions: [Tentacle, Tentacle, Tentacle]
    not_simulated: [Amphibious, Freedom of Movement, Siege Monster, Bite (swallowing), Tentacle (details of the hold), Fling, Lightning Storm (legendary), Ink Cloud (legendary)]

  - name: Lamia
    size: large
    ac: 13
    hp: 97
    initiative: 1
    saves: {str: 3, dex: 1, con: 2, int: 2, wis: 2, cha: 3}
    actions:
      - {name: Multiattack, multiattack: [Claws, Dagger]}
      - {name: Claws, to_hit: 5, damage: 2d10+3 slashing}
      - {name: Dagger, to_hit: 5, damage: 1d4+3 piercing}
    not_simulated: [Intoxicating Touch, Innate Spellcasting]

  - name: Lemure
    ac: 7
    hp: 13
    initiative: -3
    speed: 15
    saves: {dex: -3, int: -5, cha: -4}
    resist: [cold]
    immune: [fire, poison, charmed, frightened, poisoned]
    actions:
      - {name: Fist, to_hit: 3, damage: 1d4 bludgeoning}
    not_simulated: [Devil's Sight, Hellish Rejuvenation]

  - name: Lich
    ac: 17
    hp: 135
    initiative: 3
    saves: {dex: 3, con: 10, int: 12, wis: 9, cha: 3}
    resist: [cold, lightning, necrotic]
    immune: [poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, exhaustion, frightened, paralyzed, poisoned]
    legendary_resistance: 3
    actions:
      - {name: Paralyzing Touch, to_hit: 12, damage: 3d6 cold, on_hit: {save: con, dc: 18, condition: paralyzed, rounds: 10, save_ends: true}, magical: true}
      - {name: Ray of Frost, to_hit: 12, damage: 4d8 cold, range: 60, magical: true}
      - {name: Magic Missile, to_hit: always, damage: 1d4+1 force, attacks: 3, range: 120, magical: true, uses: 2}
      - {name: Thunderwave, save: con, dc: 20, damage: 2d8 thunder, half_on_save: true, area: 15 ft cube, magical: true, uses: 2}
      - {name: Acid Arrow, to_hit: 12, damage: 4d4 acid, range: 90, magical: true, uses: 3}
      - {name: Fireball, save: dex, dc: 20, damage: 8d6 fire, half_on_save: true, area: 20 ft radius, range: 150, magical: true, uses: 3}
      - {name: Blight, save: con, dc: 20, damage: 8d8 necrotic, half_on_save: true, range: 30, magical: true, uses: 6}
      - {name: Disintegrate, save: dex, dc: 20, damage: 10d6+40 force, range: 60, magical: true, uses: 1}
      - {name: Finger of Death, save: con, dc: 20, damage: 7d8+30 necrotic, half_on_save: true, range: 60, magical: true, uses: 3}
      - {name: Disrupt Life, save: con, dc: 18, damage: 6d6 necrotic, half_on_save: true, area: 20 ft radius, magical: true, legendary_only: true}
    legendary_actions: [Disrupt Life]
    not_simulated: [Rejuvenation, Turn Resistance, Spellcasting (other spells), Cantrip (legendary), Paralyzing Touch (legendary), Frightening Gaze (legendary), Disrupt Life (limit on targets)]

  - name: Lion
    size: large
    ac: 12
    hp: 26
    initiative: 2
    speed: 50
    saves: {str: 3, dex: 2, con: 1, int: -4, wis: 1, cha: -1}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 5, damage: 1d8+3 piercing}
      - {name: Claw, to_hit: 5, damage: 1d6+3 slashing}
    not_simulated: [Keen Smell, Pounce, Running Leap]

  - name: Lizard
    size: tiny
    ac: 10
    hp: 2
    speed: 20
    saves: {str: -4, int: -5, wis: -1, cha: -4}
    actions:
      - {name: Bite, to_hit: 0, damage: 1 piercing}

  - name: Lizardfolk
    ac: 15
    hp: 22
    saves: {str: 2, con: 1, int: -2, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Heavy Club]}
      - {name: Bite, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Heavy Club, to_hit: 4, damage: 1d6+2 bludgeoning}
      - {name: Javelin, to_hit: 4, damage: 1d6+2 piercing, reach: 5, range: 30/120}
      - {name: Spiked Shield, to_hit: 4, damage: 1d6+2 piercing}
    not_simulated: [Hold Breath]

  - name: Mage
    ac: 12
    hp: 40
    initiative: 2
    saves: {str: -1, dex: 2, int: 6, wis: 4}
    actions:
      - {name: Dagger, to_hit: 5, damage: 1d4+2 piercing, reach: 5, range: 20/60}
      - {name: Fire Bolt, to_hit: 6, damage: 2d10 fire, range: 120, magical: true}
      - {name: Magic Missile, to_hit: always, damage: 1d4+1 force, attacks: 3, range: 120, magical: true, uses: 7}
      - {name: Fireball, save: dex, dc: 14, damage: 8d6 fire, half_on_save: true, area: 20 ft radius, range: 150, magical: true, uses: 3}
      - {name: Ice Storm, save: dex, dc: 14, damage: 2d8 bludgeoning plus 4d6 cold, half_on_save: true, area: 20 ft radius, range: 300, magical: true, uses: 3}
      - {name: Cone of Cold, save: con, dc: 14, damage: 8d8 cold, half_on_save: true, area: 60 ft cone, magical: true, uses: 1}
    not_simulated: [Spellcasting (other spells)]

  - name: Magma Mephit
    size: small
    ac: 11
    hp: 22
    initiative: 1
    flying: true
    saves: {str: -1, dex: 1, con: 1, int: -2}
    immune: [fire, poison, poisoned]
    vulnerable: [cold]
    actions:
      - {name: Claws, to_hit: 3, damage: 1d4+1 slashing plus 1d4 fire}
      - {name: Fire Breath, save: dex, dc: 11, damage: 2d6 fire, half_on_save: true, area: 15 ft cone, recharge: 6}
    not_simulated: [Death Burst, False Appearance, Innate Spellcasting]

  - name: Magmin
    size: small
    ac: 14
    hp: 9
    initiative: 2
    saves: {str: -2, dex: 2, con: 1, int: -1}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire]
    actions:
      - {name: Touch, to_hit: 4, damage: 2d6 fire}
    not_simulated: [Death Burst, Ignited Illumination, Touch (ongoing damage)]

  - name: Mammoth
    size: huge
    ac: 13
    hp: 126
    initiative: -1
    speed: 40
    saves: {str: 7, dex: -1, con: 5, int: -4, cha: -2}
    actions:
      - {name: Gore, to_hit: 10, damage: 4d8+7 piercing, reach: 10}
    not_simulated: [Trampling Charge, Stomp]

  - name: Manticore
    size: large
    ac: 14
    hp: 68
    initiative: 3
    speed: 50
    flying: true
    saves: {str: 3, dex: 3, con: 3, int: -2, wis: 1, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Multiattack (Tail Spike), multiattack: [Tail Spike, Tail Spike, Tail Spike]}
      - {name: Bite, to_hit: 5, damage: 1d8+3 piercing}
      - {name: Claw, to_hit: 5, damage: 1d6+3 slashing}
      - {name: Tail Spike, to_hit: 5, damage: 1d8+3 piercing, range: 100/200}
    not_simulated: [Tail Spike Regrowth]

  - name: Marilith
    size: large
    ac: 18
    hp: 189
    initiative: 5
    speed: 40
    saves: {str: 9, dex: 5, con: 10, int: 4, wis: 8, cha: 10}
    resist: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Longsword, Longsword, Longsword, Longsword, Longsword, Longsword, Tail]}
      - {name: Longsword, to_hit: 9, damage: 2d8+4 slashing, magical: true}
      - {name: Tail, to_hit: 9, damage: 2d10+4 bludgeoning, reach: 10, on_hit: {save: str, dc: 19, condition: restrained, save_ends: true}, magical: true}
    not_simulated: [Reactive, 'Tail (limit on targets, details of the hold)', Teleport, Parry]

  - name: Mastiff
    ac: 12
    hp: 5
    initiative: 2
    speed: 40
    saves: {str: 1, dex: 2, con: 1, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Bite, to_hit: 3, damage: 1d6+1 piercing, on_hit: {save: str, dc: 11, condition: prone, rounds: 1}}
    not_simulated: [Keen Hearing and Smell]

  - name: Medusa
    ac: 15
    hp: 127
    initiative: 2
    saves: {dex: 2, con: 3, int: 1, wis: 1, cha: 2}
    actions:
      - {name: Multiattack, multiattack: [Snake Hair, Shortsword, Shortsword]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow]}
      - {name: Snake Hair, to_hit: 5, damage: 1d4+2 piercing plus 4d6 poison}
      - {name: Shortsword, to_hit: 5, damage: 1d6+2 piercing}
      - {name: Longbow, to_hit: 5, damage: 1d8+2 piercing plus 2d6 poison, range: 150/600}
    not_simulated: [Petrifying Gaze]

  - name: Merfolk
    ac: 11
    hp: 11
    initiative: 1
    speed: 10
    saves: {dex: 1, con: 1, cha: 1}
    actions:
      - {name: Spear, to_hit: 2, damage: 1d6 piercing, reach: 5, range: 20/60}
    not_simulated: [Amphibious, Spear (two-handed damage)]

  - name: Merrow
    size: large
    ac: 13
    hp: 45
    speed: 10
    saves: {str: 4, con: 2, int: -1, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Multiattack (Harpoon), multiattack: [Bite, Harpoon]}
      - {name: Bite, to_hit: 6, damage: 1d8+4 piercing}
      - {name: Claws, to_hit: 6, damage: 2d4+4 slashing}
      - {name: Harpoon, to_hit: 6, damage: 2d6+4 piercing, reach: 5, range: 20/60}
    not_simulated: [Amphibious, Harpoon (forced movement)]

  - name: Mimic
    ac: 12
    hp: 58
    initiative: 1
    speed: 15
    saves: {str: 3, dex: 1, con: 2, int: -3, wis: 1, cha: -1}
    immune: [acid, prone]
    actions:
      - {name: Pseudopod, to_hit: 5, damage: 1d8+3 bludgeoning}
      - {name: Bite, to_hit: 5, damage: 1d8+3 piercing plus 1d8 acid}
    not_simulated: [Shapechanger, Adhesive (Object Form Only), False Appearance (Object Form Only), Grappler, Pseudopod (other forms)]

  - name: Minotaur
    size: large
    ac: 14
    hp: 76
    speed: 40
    saves: {str: 4, con: 3, int: -2, wis: 3, cha: -1}
    actions:
      - {name: Greataxe, to_hit: 6, damage: 2d12+4 slashing}
      - {name: Gore, to_hit: 6, damage: 2d8+4 piercing}
    not_simulated: [Charge, Labyrinthine Recall, Reckless]

  - name: Minotaur Skeleton
    size: large
    ac: 12
    hp: 67
    speed: 40
    saves: {str: 4, con: 2, int: -2, wis: -1, cha: -3}
    immune: [poison, exhaustion, poisoned]
    vulnerable: [bludgeoning]
    actions:
      - {name: Greataxe, to_hit: 6, damage: 2d12+4 slashing}
      - {name: Gore, to_hit: 6, damage: 2d8+4 piercing}
    not_simulated: [Charge]

  - name: Mule
    ac: 10
    hp: 11
    speed: 40
    saves: {str: 2, con: 1, int: -4, cha: -3}
    actions:
      - {name: Hooves, to_hit: 2, damage: 1d4+2 bludgeoning}
    not_simulated: [Beast of Burden, Sure-Footed]

  - name: Mummy
    ac: 11
    hp: 58
    initiative: -1
    speed: 20
    saves: {str: 3, dex: -1, con: 2, int: -2, wis: 2, cha: 1}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    vulnerable: [fire]
    actions:
      - {name: Multiattack, multiattack: [Dreadful Glare, Rotting Fist]}
      - {name: Rotting Fist, to_hit: 5, damage: 2d6+3 bludgeoning plus 3d6 necrotic}
      - {name: Dreadful Glare, save: wis, dc: 11, condition: frightened, rounds: 1, range: 60, magical: true}
    not_simulated: [Rotting Fist (curse), 'Dreadful Glare (a badly failed save, immunity after a save)']

  - name: Mummy Lord
    ac: 17
    hp: 97
    speed: 20
    saves: {str: 4, con: 8, int: 5, wis: 9, cha: 8}
    immune: [necrotic, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, exhaustion, frightened, paralyzed, poisoned]
    vulnerable: [fire]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Dreadful Glare, Rotting Fist]}
      - {name: Rotting Fist, to_hit: 9, damage: 3d6+4 bludgeoning plus 6d6 necrotic}
      - {name: Dreadful Glare, save: wis, dc: 16, condition: frightened, rounds: 1, range: 60, magical: true}
      - {name: Sacred Flame, save: dex, dc: 17, damage: 2d8 radiant, range: 60, magical: true}
      - {name: Guiding Bolt, to_hit: 9, damage: 4d6 radiant, range: 120, magical: true, uses: 15}
      - {name: Harm, save: con, dc: 17, damage: 14d6 necrotic, half_on_save: true, range: 60, magical: true, uses: 1}
    legendary_actions: [Rotting Fist, Rotting Fist, Rotting Fist]
    not_simulated: [Rejuvenation, Rotting Fist (curse), 'Dreadful Glare (a badly failed save, immunity after a save)', Spellcasting (other spells), Blinding Dust (legendary), Blasphemous Word (legendary), Channel Negative Energy (legendary), Whirlwind of Sand (legendary)]

  - name: Nalfeshnee
    size: large
    ac: 18
    hp: 184
    flying: true
    saves: {str: 5, con: 11, int: 9, wis: 6, cha: 7}
    resist: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Horror Nimbus, Bite, Claw, Claw]}
      - {name: Bite, to_hit: 10, damage: 5d10+5 piercing}
      - {name: Claw, to_hit: 10, damage: 3d6+5 slashing, reach: 10}
      - {name: Horror Nimbus, save: wis, dc: 15, condition: frightened, rounds: 10, save_ends: true, area: 15 ft radius, magical: true, uses: 1, recharge: 5-6}
    not_simulated: [Teleport]

  - name: Night Hag
    ac: 17
    hp: 112
    initiative: 2
    saves: {str: 4, dex: 2, con: 3, int: 3, wis: 2, cha: 3}
    resist: [cold, fire, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [charmed]
    magic_resistance: true
    actions:
      - {name: Claws, to_hit: 7, damage: 2d8+4 slashing}
      - {name: Magic Missile, to_hit: always, damage: 1d4+1 force, attacks: 3, range: 120, magical: true}
    not_simulated: [Night Hag Items, Innate Spellcasting (other spells), Change Shape, Etherealness, Nightmare Haunting, weakness to silvered weapons]

  - name: Nightmare
    size: large
    ac: 13
    hp: 68
    initiative: 2
    speed: 90
    flying: true
    saves: {str: 4, dex: 2, con: 3, wis: 1, cha: 2}
    immune: [fire]
    actions:
      - {name: Hooves, to_hit: 6, damage: 2d8+4 bludgeoning plus 2d6 fire}
    not_simulated: [Confer Fire Resistance, Illumination, Ethereal Stride]

  - name: Noble
    ac: 15
    hp: 9
    initiative: 1
    saves: {dex: 1, int: 1, wis: 2, cha: 3}
    actions:
      - {name: Rapier, to_hit: 3, damage: 1d8+1 piercing}
    not_simulated: [Parry]

  - name: Ochre Jelly
    size: large
    ac: 8
    hp: 45
    initiative: -2
    speed: 10
    saves: {str: 2, dex: -2, con: 2, int: -4, wis: -2, cha: -5}
    resist: [acid]
    immune: [lightning, slashing, blinded, charmed, exhaustion, frightened, prone]
    actions:
      - {name: Pseudopod, to_hit: 4, damage: 2d6+2 bludgeoning plus 1d6 acid}
    not_simulated: [Amorphous, Spider Climb, Split]

  - name: Octopus
    size: small
    ac: 12
    hp: 3
    initiative: 2
    speed: 5
    saves: {str: -3, dex: 2, int: -4, cha: -3}
    actions:
      - {name: Tentacles, to_hit: 4, damage: 1 bludgeoning, on_hit: {save: str, dc: 10, condition: grappled, save_ends: true}}
    not_simulated: [Hold Breath, Underwater Camouflage, Water Breathing, Tentacles (details of the hold), Ink Cloud]

  - name: Ogre
    size: large
    ac: 11
    hp: 59
    initiative: -1
    speed: 40
    saves: {str: 4, dex: -1, con: 3, int: -3, wis: -2, cha: -2}
    actions:
      - {name: Greatclub, to_hit: 6, damage: 2d8+4 bludgeoning}
      - {name: Javelin, to_hit: 6, damage: 2d6+4 piercing, reach: 5, range: 30/120}

  - name: Ogre Zombie
    size: large
    ac: 8
    hp: 85
    initiative: -2
    saves: {str: 4, dex: -2, con: 4, int: -4, cha: -3}
    immune: [poison, poisoned]
    undead_fortitude: true
    actions:
      - {name: Morningstar, to_hit: 6, damage: 2d8+4 bludgeoning}

  - name: Oni
    size: large
    ac: 16
    hp: 110
    flying: true
    saves: {str: 4, dex: 3, con: 6, int: 2, wis: 4, cha: 5}
    regenerate: {hp: 10}
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw]}
      - {name: Multiattack (Glaive), multiattack: [Glaive, Glaive]}
      - {name: Claw, to_hit: 7, damage: 1d8+4 slashing, magical: true}
      - {name: Glaive, to_hit: 7, damage: 2d10+4 slashing, reach: 10, magical: true}
      - {name: Cone of Cold, save: con, dc: 13, damage: 8d8 cold, half_on_save: true, area: 60 ft cone, magical: true, uses: 1}
    not_simulated: [Glaive (other forms), Innate Spellcasting (other spells), Change Shape]

  - name: Orc
    ac: 13
    hp: 15
    initiative: 1
    saves: {str: 3, dex: 1, con: 3, int: -2}
    actions:
      - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing}
      - {name: Javelin, to_hit: 5, damage: 1d6+3 piercing, reach: 5, range: 30/120}
    not_simulated: [Aggressive]

  - name: Otyugh
    size: large
    ac: 14
    hp: 114
    saves: {str: 3, con: 7, int: -2, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Tentacle, Tentacle]}
      - {name: Bite, to_hit: 6, damage: 2d8+3 piercing, on_hit: {save: con, dc: 15, condition: poisoned}}
      - {name: Tentacle, to_hit: 6, damage: 1d8+3 bludgeoning plus 1d8 piercing, reach: 10, on_hit: {save: str, dc: 13, condition: restrained, save_ends: true}}
    not_simulated: [Limited Telepathy, 'Bite (disease, draining)', 'Tentacle (limit on targets, details of the hold)', Tentacle Slam]

  - name: Owl
    size: tiny
    ac: 11
    hp: 1
    initiative: 1
    speed: 60
    flying: true
    saves: {str: -4, dex: 1, con: -1, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Talons, to_hit: 3, damage: 1 slashing}
    not_simulated: [Flyby, Keen Hearing and Sight]

  - name: Owlbear
    size: large
    ac: 13
    hp: 59
    initiative: 1
    speed: 40
    saves: {str: 5, dex: 1, con: 3, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Beak, Claws]}
      - {name: Beak, to_hit: 7, damage: 1d10+5 piercing}
      - {name: Claws, to_hit: 7, damage: 2d8+5 slashing}
    not_simulated: [Keen Sight and Smell]

  - name: Panther
    ac: 12
    hp: 13
    initiative: 2
    speed: 50
    saves: {str: 2, dex: 2, int: -4, wis: 2, cha: -2}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Claw, to_hit: 4, damage: 1d4+2 slashing}
    not_simulated: [Keen Smell, Pounce]

  - name: Pegasus
    size: large
    ac: 12
    hp: 59
    initiative: 2
    speed: 90
    flying: true
    saves: {str: 4, dex: 4, con: 3, wis: 4, cha: 3}
    actions:
      - {name: Hooves, to_hit: 6, damage: 2d6+4 bludgeoning}

  - name: Phase Spider
    size: large
    ac: 13
    hp: 32
    initiative: 2
    saves: {str: 2, dex: 2, con: 1, int: -2, cha: -2}
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing, on_hit: {save: con, dc: 11, damage: 4d8 poison, half_on_save: true}}
    not_simulated: [Ethereal Jaunt, Spider Climb, Web Walker, Bite (poison at 0 hit points)]

  - name: Pit Fiend
    size: large
    ac: 19
    hp: 300
    initiative: 2
    speed: 60
    flying: true
    saves: {str: 8, dex: 8, con: 13, int: 6, wis: 10, cha: 7}
    resist: [cold, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire, poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Mace, Tail]}
      - {name: Bite, to_hit: 14, damage: 4d6+8 piercing, on_hit: {save: con, dc: 21, condition: poisoned, save_ends: true}, magical: true}
      - {name: Claw, to_hit: 14, damage: 2d8+8 slashing, reach: 10, magical: true}
      - {name: Mace, to_hit: 14, damage: 2d6+8 bludgeoning plus 6d6 fire, reach: 10, magical: true}
      - {name: Tail, to_hit: 14, damage: 3d10+8 bludgeoning, reach: 10, magical: true}
      - {name: Fireball, save: dex, dc: 21, damage: 8d6 fire, half_on_save: true, area: 20 ft radius, range: 150, magical: true}
    not_simulated: [Fear Aura, Bite (ongoing damage), Innate Spellcasting (other spells), weakness to silvered weapons]

  - name: Planetar
    size: large
    ac: 19
    hp: 200
    initiative: 5
    speed: 120
    flying: true
    saves: {str: 7, dex: 5, con: 12, int: 4, wis: 11, cha: 12}
    resist: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [charmed, exhaustion, frightened]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Greatsword, Greatsword]}
      - {name: Greatsword, to_hit: 12, damage: 4d6+7 slashing plus 5d8 radiant, magical: true}
      - {name: Healing Touch, heal: 6d8+3, uses: 4}
      - {name: Flame Strike, save: dex, dc: 20, damage: 4d6 fire plus 4d6 radiant, half_on_save: true, area: 10 ft radius, range: 60, magical: true, uses: 3}
    not_simulated: [Divine Awareness, Healing Touch (disease), Innate Spellcasting (other spells)]

  - name: Plesiosaurus
    size: large
    ac: 13
    hp: 68
    initiative: 2
    speed: 20
    saves: {str: 4, dex: 2, con: 3, int: -4, wis: 1, cha: -3}
    actions:
      - {name: Bite, to_hit: 6, damage: 3d6+4 piercing, reach: 10}
    not_simulated: [Hold Breath]

  - name: Poisonous Snake
    size: tiny
    ac: 13
    hp: 2
    initiative: 3
    saves: {str: -4, dex: 3, int: -5, cha: -4}
    actions:
      - {name: Bite, to_hit: 5, damage: 1 piercing, on_hit: {save: con, dc: 10, damage: 2d4 poison, half_on_save: true}}

  - name: Polar Bear
    size: large
    ac: 12
    hp: 42
    speed: 40
    saves: {str: 5, con: 3, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 7, damage: 1d8+5 piercing}
      - {name: Claws, to_hit: 7, damage: 2d6+5 slashing}
    not_simulated: [Keen Smell]

  - name: Pony
    ac: 10
    hp: 11
    speed: 40
    saves: {str: 2, con: 1, int: -4, cha: -2}
    actions:
      - {name: Hooves, to_hit: 4, damage: 2d4+2 bludgeoning}

  - name: Priest
    ac: 13
    hp: 27
    speed: 25
    saves: {con: 1, int: 1, wis: 3, cha: 1}
    actions:
      - {name: Mace, to_hit: 2, damage: 1d6 bludgeoning}
      - {name: Sacred Flame, save: dex, dc: 13, damage: 2d8 radiant, range: 60, magical: true}
      - {name: Guiding Bolt, to_hit: 5, damage: 4d6 radiant, range: 120, magical: true, uses: 9}
    not_simulated: [Divine Eminence, Spellcasting (other spells)]

  - name: Pseudodragon
    size: tiny
    ac: 13
    hp: 7
    initiative: 2
    speed: 60
    flying: true
    saves: {str: -2, dex: 2, con: 1, wis: 1}
    magic_resistance: true
    actions:
      - {name: Bite, to_hit: 4, damage: 1d4+2 piercing}
      - {name: Sting, to_hit: 4, damage: 1d4+2 piercing, on_hit: {save: con, dc: 11, condition: poisoned}}
    not_simulated: [Keen Senses, Limited Telepathy, Sting (a badly failed save)]

  - name: Purple Worm
    size: gargantuan
    ac: 18
    hp: 247
    initiative: -2
    speed: 50
    saves: {str: 9, dex: -2, con: 11, int: -5, wis: 4, cha: -3}
    actions:
      - {name: Multiattack, multiattack: [Bite, Tail Stinger]}
      - {name: Bite, to_hit: 9, damage: 3d8+9 piercing, reach: 10}
      - {name: Tail Stinger, to_hit: 9, damage: 3d6+9 piercing, reach: 10, on_hit: {save: con, dc: 19, damage: 12d6 poison, half_on_save: true}}
    not_simulated: [Tunneler, Bite (swallowing)]

  - name: Quasit
    size: tiny
    ac: 13
    hp: 7
    initiative: 3
    speed: 40
    saves: {str: -3, dex: 3, int: -2}
    resist: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Claw, to_hit: 4, damage: 1d4+3 piercing, on_hit: {save: con, dc: 10, damage: 2d4 poison, condition: poisoned, rounds: 10, save_ends: true}}
      - {name: Scare, save: wis, dc: 10, condition: frightened, rounds: 10, save_ends: true, range: 20, uses: 1}
    not_simulated: [Shapechanger, Scare (disadvantage on saves), Invisibility]

  - name: Quipper
    size: tiny
    ac: 13
    hp: 1
    initiative: 3
    speed: 40
    saves: {str: -4, dex: 3, con: -1, int: -5, wis: -2, cha: -4}
    actions:
      - {name: Bite, to_hit: 5, damage: 1 piercing}
    not_simulated: [Blood Frenzy, Water Breathing]

  - name: Rakshasa
    ac: 16
    hp: 110
    initiative: 3
    speed: 40
    saves: {str: 2, dex: 3, con: 4, int: 1, wis: 3, cha: 5}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw]}
      - {name: Claw, to_hit: 7, damage: 2d6+2 slashing}
    not_simulated: [Limited Magic Immunity, Claw (curse), Innate Spellcasting, vulnerability to piercing from magic weapons wielded by good creatures]

  - name: Rat
    size: tiny
    ac: 10
    hp: 1
    speed: 20
    saves: {str: -4, con: -1, int: -4, cha: -3}
    actions:
      - {name: Bite, to_hit: 0, damage: 1 piercing}
    not_simulated: [Keen Smell]

  - name: Raven
    size: tiny
    ac: 12
    hp: 1
    initiative: 2
    speed: 50
    flying: true
    saves: {str: -4, dex: 2, con: -1, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Beak, to_hit: 4, damage: 1 piercing}
    not_simulated: [Mimicry]

  - name: Red Dragon Wyrmling
    ac: 17
    hp: 75
    speed: 60
    flying: true
    saves: {str: 4, dex: 2, con: 5, int: 1, wis: 2, cha: 4}
    immune: [fire]
    actions:
      - {name: Bite, to_hit: 6, damage: 1d10+4 piercing plus 1d6 fire}
      - {name: Fire Breath, save: dex, dc: 13, damage: 7d6 fire, half_on_save: true, area: 15 ft cone, recharge: 5-6}

  - name: Reef Shark
    ac: 12
    hp: 22
    initiative: 1
    speed: 40
    saves: {str: 2, dex: 1, con: 1, int: -5, cha: -3}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 4, damage: 1d8+2 piercing}
    not_simulated: [Water Breathing]

  - name: Remorhaz
    size: huge
    ac: 17
    hp: 195
    initiative: 1
    saves: {str: 7, dex: 1, con: 5, int: -3, cha: -3}
    immune: [cold, fire]
    actions:
      - {name: Bite, to_hit: 11, damage: 6d10+7 piercing plus 3d6 fire, reach: 10, on_hit: {save: str, dc: 17, condition: restrained, save_ends: true}}
    not_simulated: [Heated Body, Bite (details of the hold), Swallow]

  - name: Rhinoceros
    size: large
    ac: 11
    hp: 45
    initiative: -1
    speed: 40
    saves: {str: 5, dex: -1, con: 2, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Gore, to_hit: 7, damage: 2d8+5 bludgeoning}
    not_simulated: [Charge]

  - name: Riding Horse
    size: large
    ac: 10
    hp: 13
    speed: 60
    saves: {str: 3, con: 1, int: -4, cha: -2}
    actions:
      - {name: Hooves, to_hit: 5, damage: 2d4+3 bludgeoning}

  - name: Roc
    size: gargantuan
    ac: 15
    hp: 248
    speed: 120
    flying: true
    saves: {str: 9, dex: 4, con: 9, int: -4, wis: 4, cha: 3}
    actions:
      - {name: Multiattack, multiattack: [Beak, Talons]}
      - {name: Beak, to_hit: 13, damage: 4d8+9 piercing, reach: 10}
      - {name: Talons, to_hit: 13, damage: 4d6+9 slashing, on_hit: {save: str, dc: 19, condition: restrained, save_ends: true}}
    not_simulated: [Keen Sight, Talons (details of the hold)]

  - name: Roper
    size: large
    ac: 20
    hp: 93
    initiative: -1
    speed: 10
    saves: {str: 4, dex: -1, con: 3, int: -2, wis: 3, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Tendril, Tendril, Tendril, Tendril, Bite]}
      - {name: Bite, to_hit: 7, damage: 4d8+4 piercing}
      - {name: Tendril, to_hit: 7, reach: 50, on_hit: {save: str, dc: 15, condition: restrained, save_ends: true}}
    not_simulated: [False Appearance, Grasping Tendrils, Spider Climb, Tendril (details of the hold), Reel]

  - name: Rug of Smothering
    size: large
    ac: 12
    hp: 33
    initiative: 2
    speed: 10
    saves: {str: 3, dex: 2, int: -5, wis: -4, cha: -5}
    immune: [poison, psychic, blinded, charmed, frightened, paralyzed, petrified, poisoned]
    actions:
      - {name: Smother, to_hit: 5, on_hit: {save: str, dc: 13, condition: restrained, save_ends: true}}
    not_simulated: [Antimagic Susceptibility, Damage Transfer, False Appearance, 'Smother (limit on targets, details of the hold, ongoing damage, blinded)']

  - name: Rust Monster
    ac: 14
    hp: 27
    initiative: 1
    speed: 40
    saves: {str: 1, dex: 1, con: 1, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Bite, to_hit: 3, damage: 1d8+1 piercing}
    not_simulated: [Iron Scent, Rust Metal, Antennae]

  - name: Saber-Toothed Tiger
    size: large
    ac: 12
    hp: 52
    initiative: 2
    speed: 40
    saves: {str: 4, dex: 2, con: 2, int: -4, wis: 1, cha: -1}
    actions:
      - {name: Bite, to_hit: 6, damage: 1d10+5 piercing}
      - {name: Claw, to_hit: 6, damage: 2d6+5 slashing}
    not_simulated: [Keen Smell, Pounce]

  - name: Sahuagin
    ac: 12
    hp: 22
    saves: {str: 1, con: 1, int: 1, wis: 1, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Multiattack (Spear), multiattack: [Bite, Spear]}
      - {name: Bite, to_hit: 3, damage: 1d4+1 piercing}
      - {name: Claws, to_hit: 3, damage: 1d4+1 slashing}
      - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5, range: 20/60}
    not_simulated: [Blood Frenzy, Limited Amphibiousness, Shark Telepathy, Spear (two-handed damage)]

  - name: Salamander
    size: large
    ac: 15
    hp: 90
    initiative: 2
    saves: {str: 4, dex: 2, con: 2, cha: 1}
    resist: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [fire]
    vulnerable: [cold]
    actions:
      - {name: Multiattack, multiattack: [Spear, Tail]}
      - {name: Spear, to_hit: 7, damage: 2d6+4 piercing plus 1d6 fire, reach: 5, range: 20/60}
      - {name: Tail, to_hit: 7, damage: 2d6+4 bludgeoning plus 2d6 fire, reach: 10, on_hit: {save: str, dc: 14, condition: restrained, save_ends: true}}
    not_simulated: [Heated Body, Spear (two-handed damage), Tail (details of the hold)]

  - name: Satyr
    ac: 14
    hp: 31
    initiative: 3
    speed: 40
    saves: {str: 1, dex: 3, int: 1, cha: 2}
    magic_resistance: true
    actions:
      - {name: Ram, to_hit: 3, damage: 2d4+1 bludgeoning}
      - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing}
      - {name: Shortbow, to_hit: 5, damage: 1d6+3 piercing, range: 80/320}

  - name: Scorpion
    size: tiny
    ac: 11
    hp: 1
    speed: 10
    saves: {str: -4, con: -1, int: -5, wis: -1, cha: -4}
    actions:
      - {name: Sting, to_hit: 2, damage: 1 piercing, on_hit: {save: con, dc: 9, damage: 1d8 poison, half_on_save: true}}

  - name: Scout
    ac: 13
    hp: 16
    initiative: 2
    saves: {dex: 2, con: 1, wis: 1}
    actions:
      - {name: Multiattack, multiattack: [Shortsword, Shortsword]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow]}
      - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
    not_simulated: [Keen Hearing and Sight]

  - name: Sea Hag
    ac: 14
    hp: 52
    initiative: 1
    saves: {str: 3, dex: 1, con: 3, int: 1, wis: 1, cha: 1}
    actions:
      - {name: Claws, to_hit: 5, damage: 2d6+3 slashing}
    not_simulated: [Amphibious, Horrific Appearance, Death Glare, Illusory Appearance]

  - name: Sea Horse
    size: tiny
    ac: 11
    hp: 1
    initiative: 1
    speed: 20
    saves: {str: -5, dex: 1, con: -1, int: -5, cha: -4}
    not_simulated: [Water Breathing]

  - name: Shadow
    ac: 12
    hp: 16
    initiative: 2
    speed: 40
    saves: {str: -2, dex: 2, con: 1, int: -2, cha: -1}
    resist: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    vulnerable: [radiant]
    actions:
      - {name: Strength Drain, to_hit: 4, damage: 2d6+2 necrotic}
    not_simulated: [Amorphous, Shadow Stealth, Sunlight Weakness, 'Strength Drain (draining, raising the slain)']

  - name: Shambling Mound
    size: large
    ac: 15
    hp: 136
    initiative: -1
    speed: 20
    saves: {str: 4, dex: -1, con: 3, int: -3, cha: -3}
    resist: [cold, fire]
    immune: [lightning, blinded, exhaustion]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning}
    not_simulated: [Lightning Absorption, Multiattack (swallowing), Engulf]

  - name: Shield Guardian
    size: large
    ac: 17
    hp: 142
    initiative: -1
    saves: {str: 4, dex: -1, con: 4, int: -2, cha: -4}
    immune: [poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    regenerate: {hp: 10}
    actions:
      - {name: Multiattack, multiattack: [Fist, Fist]}
      - {name: Fist, to_hit: 7, damage: 2d6+4 bludgeoning}
    not_simulated: [Bound, Spell Storing, Shield]

  - name: Shrieker
    ac: 5
    hp: 13
    initiative: -5
    speed: 0
    saves: {str: -5, dex: -5, int: -5, wis: -4, cha: -5}
    immune: [blinded, frightened]
    not_simulated: [False Appearance, Shriek]

  - name: Silver Dragon Wyrmling
    ac: 17
    hp: 45
    speed: 60
    flying: true
    saves: {str: 4, dex: 2, con: 5, int: 1, wis: 2, cha: 4}
    immune: [cold]
    actions:
      - {name: Bite, to_hit: 6, damage: 1d10+4 piercing}
      - {name: Cold Breath, save: con, dc: 13, damage: 4d8 cold, half_on_save: true, area: 15 ft cone, recharge: 5-6}
    not_simulated: [Paralyzing Breath]

  - name: Skeleton
    ac: 13
    hp: 13
    initiative: 2
    saves: {dex: 2, con: 2, int: -2, wis: -1, cha: -3}
    immune: [poison, poisoned, exhaustion]
    vulnerable: [bludgeoning]
    actions:
      - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 80/320}

  - name: Solar
    size: large
    ac: 21
    hp: 243
    initiative: 6
    speed: 150
    flying: true
    saves: {str: 8, dex: 6, con: 8, int: 14, wis: 14, cha: 17}
    resist: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [necrotic, poison, charmed, exhaustion, frightened, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Greatsword, Greatsword]}
      - {name: Greatsword, to_hit: 15, damage: 4d6+8 slashing plus 6d8 radiant, magical: true}
      - {name: Slaying Longbow, to_hit: 13, damage: 2d8+6 piercing plus 6d8 radiant, range: 150/600, magical: true}
      - {name: Healing Touch, heal: 8d8+4, uses: 4}
      - {name: Searing Burst, save: dex, dc: 23, damage: 4d6 fire plus 4d6 radiant, half_on_save: true, area: 10 ft radius, magical: true, legendary_only: true}
    legendary_actions: [Searing Burst]
    not_simulated: [Divine Awareness, Slaying Longbow (outright death), Healing Touch (disease), Flying Sword, Innate Spellcasting, Teleport (legendary), Blinding Gaze (legendary)]

  - name: Specter
    ac: 12
    hp: 22
    initiative: 2
    speed: 50
    flying: true
    saves: {str: -5, dex: 2}
    resist: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    actions:
      - {name: Life Drain, to_hit: 4, damage: 3d6 necrotic, magical: true}
    not_simulated: [Incorporeal Movement, Sunlight Sensitivity, Life Drain (draining)]

  - name: Spider
    size: tiny
    ac: 12
    hp: 1
    initiative: 2
    speed: 20
    saves: {str: -4, dex: 2, con: -1, int: -5, cha: -4}
    actions:
      - {name: Bite, to_hit: 4, damage: 1 piercing, on_hit: {save: con, dc: 9, damage: 1d4 poison}}
    not_simulated: [Spider Climb, Web Sense, Web Walker]

  - name: Spirit Naga
    size: large
    ac: 15
    hp: 75
    initiative: 3
    speed: 40
    saves: {str: 4, dex: 6, con: 5, int: 3, wis: 5, cha: 6}
    immune: [poison, charmed, poisoned]
    actions:
      - {name: Bite, to_hit: 7, damage: 1d6+4 piercing, reach: 10, on_hit: {save: con, dc: 13, damage: 7d8 poison, half_on_save: true}}
      - {name: Ray of Frost, to_hit: 6, damage: 2d8 cold, range: 60, magical: true}
      - {name: Lightning Bolt, save: dex, dc: 14, damage: 8d6 lightning, half_on_save: true, area: 100 ft line, magical: true, uses: 3}
      - {name: Blight, save: con, dc: 14, damage: 8d8 necrotic, half_on_save: true, range: 30, magical: true, uses: 5}
    not_simulated: [Rejuvenation, Spellcasting (other spells)]

  - name: Sprite
    size: tiny
    ac: 15
    hp: 2
    initiative: 4
    speed: 40
    flying: true
    saves: {str: -4, dex: 4, int: 2, wis: 1}
    actions:
      - {name: Longsword, to_hit: 2, damage: 1 slashing}
      - {name: Shortbow, to_hit: 6, damage: 1 piercing, range: 40/160, on_hit: {save: con, dc: 10, condition: poisoned, rounds: 10}}
    not_simulated: [Shortbow (a badly failed save), Heart Sight, Invisibility]

  - name: Spy
    ac: 12
    hp: 27
    initiative: 2
    saves: {dex: 2, int: 1, wis: 2, cha: 3}
    actions:
      - {name: Multiattack, multiattack: [Shortsword, Shortsword]}
      - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing, range: 30/120}
    not_simulated: [Cunning Action, Sneak Attack (1/Turn)]

  - name: Steam Mephit
    size: small
    ac: 10
    hp: 21
    flying: true
    saves: {str: -3, cha: 1}
    immune: [fire, poison, poisoned]
    actions:
      - {name: Claws, to_hit: 2, damage: 1d4 slashing plus 1d4 fire}
      - {name: Steam Breath, save: dex, dc: 10, damage: 1d8 fire, half_on_save: true, area: 15 ft cone, recharge: 6}
    not_simulated: [Death Burst, Innate Spellcasting]

  - name: Stirge
    size: tiny
    ac: 14
    hp: 2
    initiative: 3
    speed: 40
    flying: true
    saves: {str: -3, dex: 3, int: -4, wis: -1, cha: -2}
    actions:
      - {name: Blood Drain, to_hit: 5, damage: 1d4+3 piercing}
    not_simulated: ['Blood Drain (attaching, ongoing damage)']

  - name: Stone Giant
    size: huge
    ac: 17
    hp: 126
    initiative: 2
    speed: 40
    saves: {str: 6, dex: 5, con: 8, wis: 4, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Greatclub, Greatclub]}
      - {name: Greatclub, to_hit: 9, damage: 3d8+6 bludgeoning, reach: 15}
      - {name: Rock, to_hit: 9, damage: 4d10+6 bludgeoning, range: 60/240, on_hit: {save: str, dc: 17, condition: prone, rounds: 1}}
    not_simulated: [Stone Camouflage, Rock Catching]

  - name: Stone Golem
    size: large
    ac: 17
    hp: 178
    initiative: -1
    saves: {str: 6, dex: -1, con: 5, int: -4, cha: -5}
    immune: [poison, psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 10, damage: 3d8+6 bludgeoning, magical: true}
    not_simulated: [Immutable Form, Slow, weakness to adamantine weapons]

  - name: Storm Giant
    size: huge
    ac: 16
    hp: 230
    initiative: 2
    speed: 50
    saves: {str: 14, dex: 2, con: 10, int: 3, wis: 9, cha: 9}
    resist: [cold]
    immune: [lightning, thunder]
    actions:
      - {name: Multiattack, multiattack: [Greatsword, Greatsword]}
      - {name: Greatsword, to_hit: 14, damage: 6d6+9 slashing, reach: 10}
      - {name: Rock, to_hit: 14, damage: 4d12+9 bludgeoning, range: 60/240}
      - {name: Lightning Strike, save: dex, dc: 17, damage: 12d8 lightning, half_on_save: true, area: 10 ft radius, range: 500, magical: true, recharge: 5-6}
    not_simulated: [Amphibious, Innate Spellcasting]

  - name: Succubus/Incubus
    ac: 15
    hp: 66
    initiative: 3
    speed: 60
    flying: true
    saves: {str: -1, dex: 3, con: 1, int: 2, wis: 1, cha: 5}
    resist: [cold, fire, lightning, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Claw, to_hit: 5, damage: 1d6+3 slashing}
    not_simulated: [Telepathic Bond, Shapechanger, Charm, Draining Kiss, Etherealness]

  - name: Swarm of Bats
    ac: 12
    hp: 22
    initiative: 2
    flying: true
    saves: {str: -3, dex: 2, int: -4, wis: 1, cha: -3}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 4, damage: 2d4 piercing}
    not_simulated: [Echolocation, Keen Hearing, Swarm, Bites (less damage when hurt)]

  - name: Swarm of Beetles
    ac: 12
    hp: 22
    initiative: 1
    speed: 20
    saves: {str: -4, dex: 1, int: -5, wis: -2, cha: -5}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 3, damage: 4d4 piercing}
    not_simulated: [Swarm, Bites (less damage when hurt)]

  - name: Swarm of Centipedes
    ac: 12
    hp: 22
    initiative: 1
    speed: 20
    saves: {str: -4, dex: 1, int: -5, wis: -2, cha: -5}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 3, damage: 4d4 piercing}
    not_simulated: [Swarm, 'Bites (less damage when hurt, poison at 0 hit points)']

  - name: Swarm of Insects
    ac: 12
    hp: 22
    initiative: 1
    speed: 20
    saves: {str: -4, dex: 1, int: -5, wis: -2, cha: -5}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 3, damage: 4d4 piercing}
    not_simulated: [Swarm, Bites (less damage when hurt)]

  - name: Swarm of Poisonous Snakes
    ac: 14
    hp: 36
    initiative: 4
    saves: {str: -1, dex: 4, int: -5, cha: -4}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 6, damage: 2d6 piercing, on_hit: {save: con, dc: 10, damage: 4d6 poison, half_on_save: true}}
    not_simulated: [Swarm, Bites (less damage when hurt)]

  - name: Swarm of Quippers
    ac: 13
    hp: 28
    initiative: 3
    speed: 40
    saves: {str: 1, dex: 3, con: -1, int: -5, wis: -2, cha: -4}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 5, damage: 4d6 piercing}
    not_simulated: [Blood Frenzy, Swarm, Water Breathing, Bites (less damage when hurt)]

  - name: Swarm of Rats
    ac: 10
    hp: 24
    saves: {str: -1, con: -1, int: -4, cha: -4}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 2, damage: 2d6 piercing}
    not_simulated: [Keen Smell, Swarm, Bites (less damage when hurt)]

  - name: Swarm of Ravens
    ac: 12
    hp: 24
    initiative: 2
    speed: 50
    flying: true
    saves: {str: -2, dex: 2, con: -1, int: -4, wis: 1, cha: -2}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Beaks, to_hit: 4, damage: 2d6 piercing}
    not_simulated: [Swarm, Beaks (less damage when hurt)]

  - name: Swarm of Spiders
    ac: 12
    hp: 22
    initiative: 1
    speed: 20
    saves: {str: -4, dex: 1, int: -5, wis: -2, cha: -5}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 3, damage: 4d4 piercing}
    not_simulated: [Swarm, Spider Climb, Web Sense, Web Walker, Bites (less damage when hurt)]

  - name: Swarm of Wasps
    ac: 12
    hp: 22
    initiative: 1
    flying: true
    saves: {str: -4, dex: 1, int: -5, wis: -2, cha: -5}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    actions:
      - {name: Bites, to_hit: 3, damage: 4d4 piercing}
    not_simulated: [Swarm, Bites (less damage when hurt)]

  - name: Tarrasque
    size: gargantuan
    ac: 25
    hp: 676
    speed: 40
    saves: {str: 10, con: 10, int: 5, wis: 9, cha: 9}
    immune: [fire, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing, charmed, frightened, paralyzed, poisoned]
    legendary_resistance: 3
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Frightful Presence, Bite, Claw, Claw, Horns, Tail]}
      - {name: Bite, to_hit: 19, damage: 4d12+10 piercing, reach: 10, on_hit: {save: str, dc: 20, condition: restrained, save_ends: true}}
      - {name: Claw, to_hit: 19, damage: 4d8+10 slashing, reach: 15}
      - {name: Horns, to_hit: 19, damage: 4d10+10 piercing, reach: 10}
      - {name: Tail, to_hit: 19, damage: 4d6+10 bludgeoning, reach: 20, on_hit: {save: str, dc: 20, condition: prone, rounds: 1}}
      - {name: Frightful Presence, save: wis, dc: 17, condition: frightened, rounds: 10, save_ends: true, area: 120 ft radius, uses: 1}
    legendary_actions: [Claw, Claw, Claw]
    not_simulated: [Reflective Carapace, Siege Monster, Bite (details of the hold), Frightful Presence (disadvantage on saves), Swallow, Move (legendary), Chomp (legendary)]

  - name: Thug
    ac: 11
    hp: 32
    saves: {str: 2, con: 2}
    pack_tactics: true
    actions:
      - {name: Multiattack, multiattack: [Mace, Mace]}
      - {name: Mace, to_hit: 4, damage: 1d6+2 bludgeoning}
      - {name: Heavy Crossbow, to_hit: 2, damage: 1d10 piercing, range: 100/400}

  - name: Tiger
    size: large
    ac: 12
    hp: 37
    initiative: 2
    speed: 40
    saves: {str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -1}
    actions:
      - {name: Bite, to_hit: 5, damage: 1d10+3 piercing}
      - {name: Claw, to_hit: 5, damage: 1d8+3 slashing}
    not_simulated: [Keen Smell, Pounce]

  - name: Treant
    size: huge
    ac: 16
    hp: 138
    initiative: -1
    saves: {str: 6, dex: -1, con: 5, int: 1, wis: 3, cha: 1}
    resist: [bludgeoning, piercing]
    vulnerable: [fire]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 10, damage: 3d6+6 bludgeoning}
      - {name: Rock, to_hit: 10, damage: 4d10+6 bludgeoning, range: 60/180}
    not_simulated: [False Appearance, Siege Monster, Animate Trees]

  - name: Tribal Warrior
    ac: 12
    hp: 11
    saves: {str: 1, con: 1, int: -1, cha: -1}
    pack_tactics: true
    actions:
      - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5, range: 20/60}
    not_simulated: [Spear (two-handed damage)]

  - name: Triceratops
    size: huge
    ac: 13
    hp: 95
    initiative: -1
    speed: 50
    saves: {str: 6, dex: -1, con: 3, int: -4, cha: -3}
    actions:
      - {name: Gore, to_hit: 9, damage: 4d8+6 piercing}
    not_simulated: [Trampling Charge, Stomp]

  - name: Troll
    size: large
    ac: 15
    hp: 84
    initiative: 1
    saves: {str: 4, dex: 1, con: 5, int: -2, wis: -1, cha: -2}
    regenerate: {hp: 10, stopped_by: [acid, fire]}
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 7, damage: 1d6+4 piercing}
      - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
    not_simulated: [Keen Smell]

  - name: Tyrannosaurus Rex
    size: huge
    ac: 13
    hp: 136
    speed: 50
    saves: {str: 7, con: 4, int: -4, wis: 1, cha: -1}
    actions:
      - {name: Multiattack, multiattack: [Bite, Tail]}
      - {name: Bite, to_hit: 10, damage: 4d12+7 piercing, reach: 10, on_hit: {save: str, dc: 17, condition: restrained, save_ends: true}}
      - {name: Tail, to_hit: 10, damage: 3d8+7 bludgeoning, reach: 10}
    not_simulated: ['Bite (limit on targets, details of the hold)', Multiattack (separate targets)]

  - name: Unicorn
    size: large
    ac: 12
    hp: 67
    initiative: 2
    speed: 50
    saves: {str: 4, dex: 2, con: 2, wis: 3, cha: 3}
    immune: [poison, charmed, paralyzed, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Hooves, Horn]}
      - {name: Hooves, to_hit: 7, damage: 2d6+4 bludgeoning, magical: true}
      - {name: Horn, to_hit: 7, damage: 1d8+4 piercing, magical: true}
      - {name: Healing Touch, heal: 2d8+2, uses: 3}
    legendary_actions: [Hooves, Hooves, Hooves]
    not_simulated: [Charge, Healing Touch (disease), Teleport, Innate Spellcasting, Shimmering Shield (legendary), Heal Self (legendary)]

  - name: Vampire Spawn
    ac: 15
    hp: 82
    initiative: 3
    saves: {str: 3, dex: 6, con: 3, wis: 3, cha: 1}
    resist: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    regenerate: {hp: 10, stopped_by: [radiant]}
    actions:
      - {name: Multiattack, multiattack: [Claws, Claws]}
      - {name: Claws, to_hit: 6, damage: 2d4+3 slashing}
    not_simulated: [Spider Climb, Vampire Weaknesses, Claws (details of the hold), Bite]

  - name: Vampire, Bat Form
    ac: 16
    hp: 144
    initiative: 4
    flying: true
    saves: {str: 4, dex: 9, con: 4, int: 3, wis: 7, cha: 9}
    resist: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    legendary_resistance: 3
    regenerate: {hp: 20, stopped_by: [radiant]}
    not_simulated: [Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses, Bite, Charm, Children of the Night, Move (legendary), Unarmed Strike (legendary), Bite (legendary)]

  - name: Vampire, Mist Form
    ac: 16
    hp: 144
    initiative: 4
    speed: 20
    flying: true
    saves: {str: 4, dex: 9, con: 4, int: 3, wis: 7, cha: 9}
    resist: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    legendary_resistance: 3
    regenerate: {hp: 20, stopped_by: [radiant]}
    not_simulated: [Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses, Move (legendary), Unarmed Strike (legendary), Bite (legendary)]

  - name: Vampire, Vampire Form
    ac: 16
    hp: 144
    initiative: 4
    saves: {str: 4, dex: 9, con: 4, int: 3, wis: 7, cha: 9}
    resist: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    legendary_resistance: 3
    regenerate: {hp: 20, stopped_by: [radiant]}
    actions:
      - {name: Multiattack, multiattack: [Unarmed Strike, Unarmed Strike]}
      - {name: Unarmed Strike, to_hit: 9, damage: 1d8+4 bludgeoning}
    legendary_actions: [Unarmed Strike, Unarmed Strike, Unarmed Strike]
    not_simulated: [Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses, Unarmed Strike (details of the hold), Bite, Charm, Children of the Night, Move (legendary), Bite (legendary)]

  - name: Veteran
    ac: 17
    hp: 58
    initiative: 1
    saves: {str: 3, dex: 1, con: 2}
    actions:
      - {name: Multiattack, multiattack: [Longsword, Longsword, Shortsword]}
      - {name: Longsword, to_hit: 5, damage: 1d8+3 slashing}
      - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing}
      - {name: Heavy Crossbow, to_hit: 3, damage: 1d10+1 piercing, range: 100/400}
    not_simulated: [Longsword (two-handed damage)]

  - name: Violet Fungus
    ac: 5
    hp: 18
    initiative: -5
    speed: 5
    saves: {str: -4, dex: -5, int: -5, wis: -4, cha: -5}
    immune: [blinded, frightened]
    actions:
      - {name: Rotting Touch, to_hit: 2, damage: 1d8 necrotic, reach: 10}
    not_simulated: [False Appearance, Multiattack]

  - name: Vrock
    size: large
    ac: 15
    hp: 104
    initiative: 2
    speed: 60
    flying: true
    saves: {str: 3, dex: 5, con: 4, int: -1, wis: 4, cha: 2}
    resist: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, poisoned]
    magic_resistance: true
    actions:
      - {name: Multiattack, multiattack: [Beak, Talons]}
      - {name: Beak, to_hit: 6, damage: 2d6+3 piercing}
      - {name: Talons, to_hit: 6, damage: 2d10+3 slashing}
      - {name: Spores, save: con, dc: 14, condition: poisoned, save_ends: true, area: 15 ft radius, recharge: 6}
      - {name: Stunning Screech, save: con, dc: 14, condition: stunned, rounds: 1, area: 20 ft radius, uses: 1}
    not_simulated: ['Spores (ongoing damage, curing)', Stunning Screech (limit on targets)]

  - name: Vulture
    ac: 10
    hp: 5
    speed: 50
    flying: true
    saves: {str: -2, con: 1, int: -4, wis: 1, cha: -3}
    pack_tactics: true
    actions:
      - {name: Beak, to_hit: 2, damage: 1d4 piercing}
    not_simulated: [Keen Sight and Smell]

  - name: Warhorse
    size: large
    ac: 11
    hp: 19
    initiative: 1
    speed: 60
    saves: {str: 4, dex: 1, con: 1, int: -4, wis: 1, cha: -2}
    actions:
      - {name: Hooves, to_hit: 6, damage: 2d6+4 bludgeoning}
    not_simulated: [Trampling Charge]

  - name: Warhorse Skeleton
    size: large
    ac: 13
    hp: 22
    initiative: 1
    speed: 60
    saves: {str: 4, dex: 1, con: 2, int: -4, wis: -1, cha: -3}
    immune: [poison, exhaustion, poisoned]
    vulnerable: [bludgeoning]
    actions:
      - {name: Hooves, to_hit: 6, damage: 2d6+4 bludgeoning}

  - name: Water Elemental
    size: large
    ac: 14
    hp: 114
    initiative: 2
    saves: {str: 4, dex: 2, con: 4, int: -3, cha: -1}
    resist: [acid, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    actions:
      - {name: Multiattack, multiattack: [Slam, Slam]}
      - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning}
      - {name: Whelm, save: str, dc: 15, damage: 2d8+4 bludgeoning, condition: restrained, save_ends: true, reach: 5, recharge: 4-6}
    not_simulated: [Water Form, Freeze, 'Whelm (limit on targets, details of the hold, forced movement, ongoing damage)']

  - name: Weasel
    size: tiny
    ac: 13
    hp: 1
    initiative: 3
    saves: {str: -4, dex: 3, con: -1, int: -4, wis: 1, cha: -4}
    actions:
      - {name: Bite, to_hit: 5, damage: 1 piercing}
    not_simulated: [Keen Hearing and Smell]

  - name: Werebear, Bear Form
    ac: 11
    hp: 135
    speed: 40
    saves: {str: 4, con: 3, wis: 1, cha: 1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing}
      - {name: Claw, to_hit: 7, damage: 2d8+4 slashing}
    not_simulated: [Shapechanger, Keen Smell, Bite (curse), Multiattack (other forms), weakness to silvered weapons]

  - name: Werebear, Human Form
    ac: 10
    hp: 135
    saves: {str: 4, con: 3, wis: 1, cha: 1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Greataxe, Greataxe]}
      - {name: Greataxe, to_hit: 7, damage: 1d12+4 slashing}
    not_simulated: [Shapechanger, Keen Smell, Multiattack (other forms), weakness to silvered weapons]

  - name: Werebear, Hybrid Form
    ac: 11
    hp: 135
    speed: 40
    saves: {str: 4, con: 3, wis: 1, cha: 1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw]}
      - {name: Multiattack (Greataxe), multiattack: [Greataxe, Greataxe]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing}
      - {name: Claw, to_hit: 7, damage: 2d8+4 slashing}
      - {name: Greataxe, to_hit: 7, damage: 1d12+4 slashing}
    not_simulated: [Shapechanger, Keen Smell, Bite (curse), weakness to silvered weapons]

  - name: Wereboar, Boar Form
    ac: 11
    hp: 78
    speed: 40
    saves: {str: 3, con: 2, cha: -1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Tusks, to_hit: 5, damage: 2d6+3 slashing}
    not_simulated: [Shapechanger, Charge (Boar or Hybrid Form Only), Relentless, Tusks (curse), weakness to silvered weapons]

  - name: Wereboar, Human Form
    ac: 10
    hp: 78
    saves: {str: 3, con: 2, cha: -1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Maul, Maul]}
      - {name: Maul, to_hit: 5, damage: 2d6+3 bludgeoning}
    not_simulated: [Shapechanger, Relentless, weakness to silvered weapons]

  - name: Wereboar, Hybrid Form
    ac: 11
    hp: 78
    saves: {str: 3, con: 2, cha: -1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Maul, Maul]}
      - {name: Multiattack (Tusks), multiattack: [Tusks, Maul]}
      - {name: Maul, to_hit: 5, damage: 2d6+3 bludgeoning}
      - {name: Tusks, to_hit: 5, damage: 2d6+3 slashing}
    not_simulated: [Shapechanger, Charge (Boar or Hybrid Form Only), Relentless, Tusks (curse), weakness to silvered weapons]

  - name: Wererat, Human Form
    ac: 12
    hp: 33
    initiative: 2
    saves: {dex: 2, con: 1, cha: -1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Shortsword, Shortsword]}
      - {name: Multiattack (Hand Crossbow), multiattack: [Hand Crossbow, Hand Crossbow]}
      - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing, range: 30/120}
    not_simulated: [Shapechanger, Keen Smell, weakness to silvered weapons]

  - name: Wererat, Hybrid Form
    ac: 12
    hp: 33
    initiative: 2
    saves: {dex: 2, con: 1, cha: -1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Shortsword, Shortsword]}
      - {name: Multiattack (Hand Crossbow), multiattack: [Hand Crossbow, Hand Crossbow]}
      - {name: Multiattack (Bite), multiattack: [Bite, Shortsword]}
      - {name: Bite, to_hit: 4, damage: 1d4+2 piercing}
      - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}
      - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing, range: 30/120}
    not_simulated: [Shapechanger, Keen Smell, Bite (curse), weakness to silvered weapons]

  - name: Wererat, Rat Form
    ac: 12
    hp: 33
    initiative: 2
    saves: {dex: 2, con: 1, cha: -1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Bite, to_hit: 4, damage: 1d4+2 piercing}
    not_simulated: [Shapechanger, Keen Smell, Bite (curse), weakness to silvered weapons]

  - name: Weretiger, Human Form
    ac: 12
    hp: 120
    initiative: 2
    saves: {str: 3, dex: 2, con: 3, wis: 1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Scimitar, Scimitar]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow]}
      - {name: Scimitar, to_hit: 5, damage: 1d6+3 slashing}
      - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
    not_simulated: [Shapechanger, Keen Hearing and Smell, Multiattack (other forms), weakness to silvered weapons]

  - name: Weretiger, Hybrid Form
    ac: 12
    hp: 120
    initiative: 2
    saves: {str: 3, dex: 2, con: 3, wis: 1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Scimitar, Scimitar]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow]}
      - {name: Multiattack (Claw), multiattack: [Claw, Claw]}
      - {name: Bite, to_hit: 5, damage: 1d10+3 piercing}
      - {name: Claw, to_hit: 5, damage: 1d8+3 slashing}
      - {name: Scimitar, to_hit: 5, damage: 1d6+3 slashing}
      - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
    not_simulated: [Shapechanger, Keen Hearing and Smell, Pounce, Bite (curse), weakness to silvered weapons]

  - name: Weretiger, Tiger Form
    ac: 12
    hp: 120
    initiative: 2
    speed: 40
    saves: {str: 3, dex: 2, con: 3, wis: 1}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Bite, to_hit: 5, damage: 1d10+3 piercing}
      - {name: Claw, to_hit: 5, damage: 1d8+3 slashing}
    not_simulated: [Shapechanger, Keen Hearing and Smell, Pounce, Bite (curse), weakness to silvered weapons]

  - name: Werewolf, Human Form
    ac: 11
    hp: 58
    initiative: 1
    saves: {str: 2, dex: 1, con: 2}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Spear, Spear]}
      - {name: Spear, to_hit: 4, damage: 1d6+2 piercing, reach: 5, range: 20/60}
    not_simulated: [Shapechanger, Keen Hearing and Smell, Spear (two-handed damage), Multiattack (other forms), weakness to silvered weapons]

  - name: Werewolf, Hybrid Form
    ac: 12
    hp: 58
    initiative: 1
    saves: {str: 2, dex: 1, con: 2}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claws]}
      - {name: Bite, to_hit: 4, damage: 1d8+2 piercing}
      - {name: Claws, to_hit: 4, damage: 2d4+2 slashing}
    not_simulated: [Shapechanger, Keen Hearing and Smell, Bite (curse), Multiattack (other forms), weakness to silvered weapons]

  - name: Werewolf, Wolf Form
    ac: 12
    hp: 58
    initiative: 1
    speed: 40
    saves: {str: 2, dex: 1, con: 2}
    immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Bite, to_hit: 4, damage: 1d8+2 piercing}
    not_simulated: [Shapechanger, Keen Hearing and Smell, Bite (curse), weakness to silvered weapons]

  - name: White Dragon Wyrmling
    ac: 16
    hp: 32
    speed: 60
    flying: true
    saves: {str: 2, dex: 2, con: 4, int: -3, wis: 2, cha: 2}
    immune: [cold]
    actions:
      - {name: Bite, to_hit: 4, damage: 1d10+2 piercing plus 1d4 cold}
      - {name: Cold Breath, save: con, dc: 12, damage: 5d8 cold, half_on_save: true, area: 15 ft cone, recharge: 5-6}

  - name: Wight
    ac: 14
    hp: 45
    initiative: 2
    saves: {str: 2, dex: 2, con: 3, wis: 1, cha: 2}
    resist: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [poison, exhaustion, poisoned]
    actions:
      - {name: Multiattack, multiattack: [Longsword, Longsword]}
      - {name: Multiattack (Longbow), multiattack: [Longbow, Longbow]}
      - {name: Multiattack (Life Drain), multiattack: [Life Drain, Longsword]}
      - {name: Life Drain, to_hit: 4, damage: 1d6+2 necrotic}
      - {name: Longsword, to_hit: 4, damage: 1d8+2 slashing}
      - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
    not_simulated: [Sunlight Sensitivity, 'Life Drain (draining, raising the slain)', Longsword (two-handed damage), weakness to silvered weapons]

  - name: Will-o'-Wisp
    size: tiny
    ac: 19
    hp: 22
    initiative: 9
    speed: 50
    flying: true
    saves: {str: -5, dex: 9, int: 1, wis: 2}
    resist: [acid, cold, fire, necrotic, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [lightning, poison, exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
    actions:
      - {name: Shock, to_hit: 4, damage: 2d8 lightning, magical: true}
    not_simulated: [Consume Life, Ephemeral, Incorporeal Movement, Variable Illumination, Invisibility]

  - name: Winter Wolf
    size: large
    ac: 13
    hp: 75
    initiative: 1
    speed: 50
    saves: {str: 4, dex: 1, con: 2, int: -2, wis: 1, cha: -1}
    immune: [cold]
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, on_hit: {save: str, dc: 14, condition: prone, rounds: 1}}
      - {name: Cold Breath, save: dex, dc: 12, damage: 4d8 cold, half_on_save: true, area: 15 ft cone, recharge: 5-6}
    not_simulated: [Keen Hearing and Smell, Snow Camouflage]

  - name: Wolf
    ac: 13
    hp: 11
    initiative: 2
    speed: 40
    saves: {str: 1, dex: 2, con: 1, int: -4, wis: 1, cha: -2}
    pack_tactics: true
    actions:
      - {name: Bite, to_hit: 4, damage: 2d4+2 piercing, on_hit: {save: str, dc: 11, condition: prone, rounds: 1}}
    not_simulated: [Keen Hearing and Smell]

  - name: Worg
    size: large
    ac: 13
    hp: 26
    initiative: 1
    speed: 50
    saves: {str: 3, dex: 1, con: 1, int: -2, cha: -1}
    actions:
      - {name: Bite, to_hit: 5, damage: 2d6+3 piercing, on_hit: {save: str, dc: 13, condition: prone, rounds: 1}}
    not_simulated: [Keen Hearing and Smell]

  - name: Wraith
    ac: 13
    hp: 67
    initiative: 3
    speed: 60
    flying: true
    saves: {str: -2, dex: 3, con: 3, int: 1, wis: 2, cha: 2}
    resist: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
    immune: [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
    actions:
      - {name: Life Drain, to_hit: 6, damage: 4d8+3 necrotic}
    not_simulated: [Incorporeal Movement, Sunlight Sensitivity, Life Drain (draining), Create Specter, weakness to silvered weapons]

  - name: Wyvern
    size: large
    ac: 13
    hp: 110
    speed: 80
    flying: true
    saves: {str: 4, con: 3, int: -3, wis: 1, cha: -2}
    actions:
      - {name: Multiattack, multiattack: [Bite, Stinger]}
      - {name: Multiattack (Claws), multiattack: [Claws, Stinger]}
      - {name: Bite, to_hit: 7, damage: 2d6+4 piercing, reach: 10}
      - {name: Claws, to_hit: 7, damage: 2d8+4 slashing}
      - {name: Stinger, to_hit: 7, damage: 2d6+4 piercing, reach: 10, on_hit: {save: con, dc: 15, damage: 7d6 poison, half_on_save: true}}

  - name: Xorn
    ac: 19
    hp: 73
    speed: 20
    saves: {str: 3, con: 6}
    resist: [nonmagical piercing, nonmagical slashing]
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw, Claw, Bite]}
      - {name: Bite, to_hit: 6, damage: 3d6+3 piercing}
      - {name: Claw, to_hit: 6, damage: 1d6+3 slashing}
    not_simulated: [Earth Glide, Stone Camouflage, Treasure Sense, weakness to adamantine weapons]

  - name: Young Black Dragon
    size: large
    ac: 18
    hp: 127
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 4, dex: 5, con: 6, int: 1, wis: 3, cha: 5}
    immune: [acid]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing plus 1d8 acid, reach: 10}
      - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
      - {name: Acid Breath, save: dex, dc: 14, damage: 11d8 acid, half_on_save: true, area: 30 ft line, recharge: 5-6}
    not_simulated: [Amphibious]

  - name: Young Blue Dragon
    size: large
    ac: 18
    hp: 152
    speed: 80
    flying: true
    saves: {str: 5, dex: 4, con: 8, int: 2, wis: 5, cha: 7}
    immune: [lightning]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 9, damage: 2d10+5 piercing plus 1d10 lightning, reach: 10}
      - {name: Claw, to_hit: 9, damage: 2d6+5 slashing}
      - {name: Lightning Breath, save: dex, dc: 16, damage: 10d10 lightning, half_on_save: true, area: 60 ft line, recharge: 5-6}

  - name: Young Brass Dragon
    size: large
    ac: 17
    hp: 110
    speed: 80
    flying: true
    saves: {str: 4, dex: 3, con: 6, int: 1, wis: 3, cha: 5}
    immune: [fire]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, reach: 10}
      - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
      - {name: Fire Breath, save: dex, dc: 14, damage: 12d6 fire, half_on_save: true, area: 40 ft line, recharge: 5-6}
    not_simulated: [Sleep Breath]

  - name: Young Bronze Dragon
    size: large
    ac: 18
    hp: 142
    speed: 80
    flying: true
    saves: {str: 5, dex: 3, con: 7, int: 2, wis: 4, cha: 6}
    immune: [lightning]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 8, damage: 2d10+5 piercing, reach: 10}
      - {name: Claw, to_hit: 8, damage: 2d6+5 slashing}
      - {name: Lightning Breath, save: dex, dc: 15, damage: 10d10 lightning, half_on_save: true, area: 60 ft line, recharge: 5-6}
    not_simulated: [Amphibious, Repulsion Breath]

  - name: Young Copper Dragon
    size: large
    ac: 17
    hp: 119
    initiative: 1
    speed: 80
    flying: true
    saves: {str: 4, dex: 4, con: 6, int: 3, wis: 4, cha: 5}
    immune: [acid]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, reach: 10}
      - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
      - {name: Acid Breath, save: dex, dc: 14, damage: 9d8 acid, half_on_save: true, area: 40 ft line, recharge: 5-6}
    not_simulated: [Slowing Breath]

  - name: Young Gold Dragon
    size: large
    ac: 18
    hp: 178
    initiative: 2
    speed: 80
    flying: true
    saves: {str: 6, dex: 6, con: 9, int: 3, wis: 5, cha: 9}
    immune: [fire]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 10, damage: 2d10+6 piercing, reach: 10}
      - {name: Claw, to_hit: 10, damage: 2d6+6 slashing}
      - {name: Fire Breath, save: dex, dc: 17, damage: 10d10 fire, half_on_save: true, area: 30 ft cone, recharge: 5-6}
    not_simulated: [Amphibious, Weakening Breath]

  - name: Young Green Dragon
    size: large
    ac: 18
    hp: 136
    initiative: 1
    speed: 80
    flying: true
    saves: {str: 4, dex: 4, con: 6, int: 3, wis: 4, cha: 5}
    immune: [poison, poisoned]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing plus 2d6 poison, reach: 10}
      - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
      - {name: Poison Breath, save: con, dc: 14, damage: 12d6 poison, half_on_save: true, area: 30 ft cone, recharge: 5-6}
    not_simulated: [Amphibious]

  - name: Young Red Dragon
    size: large
    ac: 18
    hp: 178
    speed: 80
    flying: true
    saves: {str: 6, dex: 4, con: 9, int: 2, wis: 4, cha: 8}
    immune: [fire]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 10, damage: 2d10+6 piercing plus 1d6 fire, reach: 10}
      - {name: Claw, to_hit: 10, damage: 2d6+6 slashing}
      - {name: Fire Breath, save: dex, dc: 17, damage: 16d6 fire, half_on_save: true, area: 30 ft cone, recharge: 5-6}

  - name: Young Silver Dragon
    size: large
    ac: 18
    hp: 168
    speed: 80
    flying: true
    saves: {str: 6, dex: 4, con: 9, int: 2, wis: 4, cha: 8}
    immune: [cold]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 10, damage: 2d10+6 piercing, reach: 10}
      - {name: Claw, to_hit: 10, damage: 2d6+6 slashing}
      - {name: Cold Breath, save: con, dc: 17, damage: 12d8 cold, half_on_save: true, area: 30 ft cone, recharge: 5-6}
    not_simulated: [Paralyzing Breath]

  - name: Young White Dragon
    size: large
    ac: 17
    hp: 133
    speed: 80
    flying: true
    saves: {str: 4, dex: 3, con: 7, int: -2, wis: 3, cha: 4}
    immune: [cold]
    actions:
      - {name: Multiattack, multiattack: [Bite, Claw, Claw]}
      - {name: Bite, to_hit: 7, damage: 2d10+4 piercing plus 1d8 cold, reach: 10}
      - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
      - {name: Cold Breath, save: con, dc: 15, damage: 10d8 cold, half_on_save: true, area: 30 ft cone, recharge: 5-6}
    not_simulated: [Ice Walk]

  - name: Zombie
    ac: 8
    hp: 22
    initiative: -2
    speed: 20
    saves: {str: 1, dex: -2, con: 3, int: -4, cha: -3}
    immune: [poison, poisoned]
    undead_fortitude: true
    actions:
      - {name: Slam, to_hit: 3, damage: 1d6+1 bludgeoning}
