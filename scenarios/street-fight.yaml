# yaml-language-server: $schema=../schemas/scenario.schema.json
name: The Brawl in Tanners' Row
notes: Two gangs settle a quarrel, and the watch arrives to arrest whoever is left.
seed: 468

sides:
  - name: The Red Sashes
    units:
      - {creature: bandit captain, name: The Red Boss}
      - {creature: bandit, name: Cutthroats, count: 45}

  - name: The Dock Rats
    morale: {at: 60%, dc: 10}
    units:
      - {creature: thug, name: Bruisers, count: 14}
      - {creature: spy, name: Knives, count: 4, target: The Red Boss}

  - name: The Watch
    arrives: 1d3+1
    distance: 60
    retreat_at: 60%
    units:
      - {creature: guard, name: Watchmen, count: 24}
      - {creature: veteran, name: The Sergeant}

events:
  - when: {falls: The Red Boss}
    say: With their boss face down in the gutter, the Red Sashes scatter.
    rout: The Red Sashes
