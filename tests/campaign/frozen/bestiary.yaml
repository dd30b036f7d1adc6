format: 1
creatures:
  - name: Pikeman
    ac: 15
    hp: 11
    saves: {dex: +1, wis: +1}
    actions:
      - {name: Pike, to_hit: +3, damage: 1d10+1 piercing, reach: 10}
  - name: Bog troll
    size: large
    ac: 15
    hp: 84
    vulnerable: [fire]
    regenerate: {hp: 10, stopped_by: [fire, acid]}
    actions:
      - {name: Multiattack, multiattack: [Claw, Claw]}
      - {name: Claw, desc: "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage."}
