# Traits that one creature of SRD 5.1 has alone, as the keys that come nearest. `python -m tests.srd` applies these.
# They are model-labelled. An action replaces one of the same name. `in_place_of` are taken out of `not_simulated`.
Bulette:  # it lands on a 10 ft square
  in_place_of: [Deadly Leap]
  actions:
    - {name: Deadly Leap, save: str, dc: 16, damage: 3d6+4 bludgeoning plus 3d6+4 slashing, half_on_save: true,
       condition: prone, rounds: 1, hits_per_attack: 2, reach: 5}
  not_simulated: ["Deadly Leap (a choice of saves, forced movement)"]
Darkmantle:  # it needs no light, and its prey does
  in_place_of: [Darkness Aura, Crush]
  actions:
    - {name: Darkness Aura, boon: {advantage: [attacks], attacked_with: disadvantage}, range: self, rounds: 100,
       concentration: true, magical: true, uses: 1}
    - {name: Crush the head, extra: {save: str, dc: 13, condition: blinded, save_ends: true, ends_with_user: true,
       max_size: medium}, when: [advantage]}
  not_simulated: [Crush (details of the hold)]
Fire Elemental:  # it steps into one creature's space on each turn
  in_place_of: [Fire Form]
  actions:
    - {name: Fire Form, to_hit: always, damage: 1d10 fire, bane: {name: Touch, ongoing: 1d10 fire}, rounds: 3, automatic: true}
  not_simulated: ["Fire Form (others in its path, putting out the fire)"]
Gibbering Mouther:
  in_place_of: [Aberrant Ground, Gibbering, Bites]
  actions:
    - {name: Aberrant Ground, save: str, dc: 10, condition: grappled, rounds: 1, area: 10 ft radius, automatic: true}
    - {name: Gibbering, save: wis, dc: 10, condition: incapacitated, rounds: 1, area: 20 ft radius, automatic: true}
  not_simulated: [Gibbering (acting at random), Bites (limit on targets)]
Ice Devil:  # as with a wall of a spell, those in its path take its damage
  in_place_of: [Wall of Ice]
  actions:
    - {name: Wall of Ice, save: dex, dc: 17, damage: 10d6 cold, half_on_save: true, area: 30 ft line, range: 60,
       magical: true, recharge: 6}
  not_simulated: [Wall of Ice (the wall itself)]
Kraken:
  in_place_of: [Freedom of Movement, Tentacle Attack or Fling, Fling]
  boons: [{name: Freedom of Movement, immune: [grappled, restrained]}]
  not_simulated: [Fling (forced movement)]
Mimic:  # it begins as an object
  in_place_of: [Adhesive, Pseudopod]
  actions:
    - {name: Pseudopod, to_hit: 5, damage: 1d8+3 bludgeoning,
       on_hit: {save: str, dc: 13, condition: grappled, save_ends: true, ends_with_user: true, max_size: huge}}
  not_simulated: [Adhesive (details of the hold)]
"Vampire, Mist Form":  # it can take no action
  in_place_of: [Unarmed Strike, Bite]
# These are only named more exactly than the reader can.
Air Elemental:  # whoever the victim is flung at falls too
  in_place_of: [Whirlwind]
  not_simulated: ["Whirlwind (forced movement, extra damage, prone)", Whirlwind (one target at a time)]
Harpy:
  in_place_of: [Luring Song]
  not_simulated: ["Luring Song (limit on targets, details of the charm, saves to end it)"]
Water Elemental:
  in_place_of: [Whelm]
  not_simulated:
    - Whelm (one target at a time, limit on targets, details of the hold, forced movement, a different save to end it)
