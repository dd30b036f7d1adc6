# yaml-language-server: $schema=../schemas/scenario.schema.json
# Every figure is typed out here. The other examples take theirs from the built-in bestiary.
name: The Ford at Greywater
date: 14 Mirtul 1492
seed: 7

sides:
  - name: Greywater
    units:
      - name: Town guard
        count: 300
        ac: 16
        hp: 11
        initiative: +1
        saves: {dex: +1, con: +1}
        actions:
          - {name: Spear, to_hit: +3, damage: 1d6+1 piercing}
      - name: War mages
        count: 4
        ac: 12
        hp: 40
        initiative: +2
        rank: rear
        actions:
          - {name: Fireball, save: dex, dc: 14, damage: 8d6 fire, area: 20 ft radius, range: 150, uses: 3}
          - {name: Fire bolt, to_hit: +6, damage: 2d10 fire, range: 120}

  - name: The Host
    units:
      - name: Orcs
        count: 150
        ac: 13
        hp: 15
        initiative: +1
        saves: {dex: +1, con: +3}
        actions:
          - {name: Greataxe, to_hit: +5, damage: 1d12+3 slashing}
      - name: Giant spiders
        count: 40
        size: large
        ac: 14
        hp: 26
        initiative: +3
        saves: {dex: +3, con: +1}
        actions:
          - name: Bite
            to_hit: +5
            damage: 1d8+3 piercing
            on_hit: {save: con, dc: 11, damage: 2d8 poison, condition: poisoned, rounds: 3}

variants:
  No mages: {War mages.count: 0}
  Twice the spiders: {Giant spiders.count: 80}
