# yaml-language-server: $schema=../schemas/scenario.schema.json
name: The Last Stand at Crow Hill
date: 2 Eleint 1492
notes: The rearguard cannot win. The question is what the legion pays for the hill.
seed: 59

sides:
  - name: The Rearguard
    cover: half
    units:
      - {creature: veteran, name: Old Company, count: 30}
      - {creature: guard, name: Levies, count: 90}
      - {creature: knight, name: The Marshal}

  - name: The Iron Legion
    units:
      - {creature: hobgoblin, name: Legionaries, count: 260}
      - {creature: goblin, name: Skirmishers, count: 120}
      - {creature: ogre, name: Ogres, count: 10}
