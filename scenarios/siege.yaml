# yaml-language-server: $schema=../schemas/scenario.schema.json
name: The Gate of Highwatch
notes: Nobody gets at the garrison hand to hand until the gate is down.
seed: 90

sides:
  - name: Highwatch
    behind: Gate
    cover: three-quarters
    units:
      - {name: Gate, structure: true, ac: 15, hp: 250, threshold: 10, frontage: 12, cover: none, resist: piercing}
      - {creature: scout, name: Wall archers, count: 30, rank: rear, exposed: 6}
      - {creature: guard, name: Garrison, count: 150, exposed: 10}
      - {creature: veteran, name: Castellan's guard, count: 12, exposed: 4}

  - name: The Besiegers
    distance: 90
    retreat_at: 60%
    units:
      - name: Ram
        structure: true
        size: huge
        ac: 15
        hp: 200
        threshold: 12
        speed: 20
        target: Gate
        actions:
          - {name: Iron head, to_hit: +8, damage: 6d10 bludgeoning}
      - {creature: ogre, name: Ogres, count: 8, target: Gate}
      - {creature: orc, name: Orcs, count: 260, target: [Gate, Garrison]}
      - {creature: goblin, name: Goblin archers, count: 80, rank: rear, target: [Wall archers, Garrison]}

events:
  - when: {falls: Gate}
    say: The gate gives way, and the fight moves into the breach.
    set:
      Garrison.cover: none
      Garrison.exposed: none
      Castellan's guard.cover: none
      Highwatch.frontage: 30
