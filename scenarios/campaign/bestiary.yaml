# yaml-language-server: $schema=../../schemas/bestiary.schema.json
creatures:
  - name: Hillfolk levy
    creature: guard
    ac: 14
  - name: Rime raider
    creature: goblin
    resist: [cold]
