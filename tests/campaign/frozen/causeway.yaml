format: 1
name: The Causeway
date: 3 Tarsakh 1492
notes: A frozen example.
seed: 3
bestiaries: [bestiary.yaml]
rules: {system: proportional, max_rounds: 20, mob: {fractions: carry, swing: standard}}
sides:
  - name: Fenwick
    cover: half
    retreat_at: 80%
    units:
      - {name: Pikes, creature: pikeman, count: 120, frontage: 60}
      - {name: Palisade, structure: true, ac: 13, hp: 60, threshold: 5}
      - name: Witch
        ac: 12
        hp: 40
        rank: rear
        death_saves: true
        actions:
          - {name: Marsh fire, save: dex, dc: 14, damage: 6d6 fire, half_on_save: true, area: 20 ft radius, range: 120, uses: 2}
          - {name: Mend, heal: 2d8+3}
  - name: The Bog
    morale: {at: 50%, dc: 12}
    units:
      - {name: Trolls, creature: bog troll, count: 4, arrives: 1d2+1, system: mob}
      - name: Crawlers
        count: 110
        ac: 12
        hp: 13
        distance: 40
        target: [Pikes]
        actions:
          - name: Bite
            to_hit: +4
            damage: 1d6+2 piercing
            on_hit: {save: con, dc: 11, damage: 1d4 poison, condition: poisoned, rounds: 2}
events:
  - round: 3
    say: The tide turns.
    damage: {unit: Crawlers, amount: 4d6 bludgeoning, hits: 5}
  - when: {falls: Palisade}
    set: {Fenwick.cover: none}
variants:
  No trolls: {Trolls.count: 0}
