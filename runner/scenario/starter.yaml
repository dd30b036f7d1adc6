# A battle for Battle Runner. Anything after a # is a comment.
#   battle check FILE    finds mistakes
#   battle run FILE      fights it once and writes the report
#   battle odds FILE     fights it 10,000 times
name: The Ford at Greywater
date: The first day of the thaw    # any text
seed: 1                            # the same seed always gives the same battle

rules:
  system: proportional             # one roll for a whole unit; or mob, or individual

sides:
  - name: Greywater
    # morale: {at: 50%, dc: 10}    # each unit may flee once it has lost half
    units:
      # `creature` takes a monster's figures; `battle creatures` lists them.
      - name: Town guard
        creature: guard
        count: 200
      # Any key beside it overrides the creature's own.
      - name: Captain
        creature: veteran
        ac: 18
      # Or type the figures yourself.
      - name: Hunters
        count: 30
        ac: 13
        hp: 11                     # of one creature
        rank: rear                 # out of melee while the front rank stands
        saves: {dex: +2}
        actions:
          - {name: Longbow, to_hit: +4, damage: 1d8+2 piercing, range: 150/600}

  - name: The Host
    units:
      - name: Orcs
        creature: orc
        count: 130
      - name: Ogres
        creature: ogre
        count: 8
        arrives: 3                 # at the start of round 3

# What the players do, or anything else that happens.
events:
  - round: 4
    say: The party rolls a burning cart into the ogres.
    damage: {unit: Ogres, amount: 6d6 fire, hits: 3}

# What-ifs. `battle odds` compares them; `battle run FILE --variant NAME` fights one.
variants:
  No ogres: {Ogres.count: 0}
  A palisade: {Greywater.cover: half}
