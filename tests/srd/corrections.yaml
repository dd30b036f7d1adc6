# Where the source data differs from SRD 5.1, the SRD's figure. `python -m tests.srd` applies these.
# A key replaces the creature's own, and null removes it. Under `actions`, each is found by its name.
Adult Silver Dragon: {actions: {Wing Attack: {dc: 21}}}
Basilisk: {ac: 15}
Black Pudding: {immune: [acid, cold, lightning, slashing, blinded, charmed, deafened, exhaustion, frightened, prone]}
Cult Fanatic: {hp: 33}
Flying Sword: {immune: [poison, psychic, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]}
Gynosphinx: {actions: {Claw: {to_hit: 8}}}
Ice Devil: {immune: [cold, fire, poison, poisoned]}
Iron Golem: {actions: {Poison Breath: {recharge: 6}}}
Kraken: {actions: {Bite: {to_hit: 17}, Bite (swallowing): {to_hit: 17}, Tentacle: {to_hit: 17}}}
Ochre Jelly: {immune: [lightning, slashing, blinded, charmed, deafened, exhaustion, frightened, prone]}
Rug of Smothering: {immune: [poison, psychic, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]}
Shambling Mound: {immune: [lightning, blinded, deafened, exhaustion]}
Shrieker: {immune: [blinded, deafened, frightened]}
Swarm of Spiders: {immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}
Violet Fungus: {immune: [blinded, deafened, frightened]}
