# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Levels
text: Experience brings levels, and levels bring a higher proficiency bonus and more spells.

terms:
  level: {name: Level, type: int, min: 1, max: 20}
  circle: {name: Spell level, type: int, min: 1, max: 9}
  xp: {name: Experience, type: int, min: 0, unit: xp}

rules:
  Level:
    name: Character levels
    by: level
    columns:
      - xp
      - proficiency: {name: Proficiency bonus, type: int, signed: true}
    rows:
      1:  [0,      2]
      2:  [300,    2]
      3:  [900,    2]
      4:  [2700,   2]
      5:  [6500,   3]
      6:  [14000,  3]
      7:  [23000,  3]
      8:  [34000,  3]
      9:  [48000,  4]
      10: [64000,  4]
      11: [85000,  4]
      12: [100000, 4]
      13: [120000, 5]
      14: [140000, 5]
      15: [165000, 5]
      16: [195000, 5]
      17: [225000, 6]
      18: [265000, 6]
      19: [305000, 6]
      20: [355000, 6]

  SpellSlots:
    name: Spell slots
    text: These are the slots of a bard, cleric, druid, sorcerer or wizard. A long rest restores them.
    by: [level, circle]
    across: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    cell: {name: Slots, type: int, min: 0}
    rows:
      1:  [2, 0, 0, 0, 0, 0, 0, 0, 0]
      2:  [3, 0, 0, 0, 0, 0, 0, 0, 0]
      3:  [4, 2, 0, 0, 0, 0, 0, 0, 0]
      4:  [4, 3, 0, 0, 0, 0, 0, 0, 0]
      5:  [4, 3, 2, 0, 0, 0, 0, 0, 0]
      6:  [4, 3, 3, 0, 0, 0, 0, 0, 0]
      7:  [4, 3, 3, 1, 0, 0, 0, 0, 0]
      8:  [4, 3, 3, 2, 0, 0, 0, 0, 0]
      9:  [4, 3, 3, 3, 1, 0, 0, 0, 0]
      10: [4, 3, 3, 3, 2, 0, 0, 0, 0]
      11: [4, 3, 3, 3, 2, 1, 0, 0, 0]
      12: [4, 3, 3, 3, 2, 1, 0, 0, 0]
      13: [4, 3, 3, 3, 2, 1, 1, 0, 0]
      14: [4, 3, 3, 3, 2, 1, 1, 0, 0]
      15: [4, 3, 3, 3, 2, 1, 1, 1, 0]
      16: [4, 3, 3, 3, 2, 1, 1, 1, 0]
      17: [4, 3, 3, 3, 2, 1, 1, 1, 1]
      18: [4, 3, 3, 3, 3, 1, 1, 1, 1]
      19: [4, 3, 3, 3, 3, 2, 1, 1, 1]
      20: [4, 3, 3, 3, 3, 2, 2, 1, 1]

  spell_save_dc:
    name: Spell save DC
    inputs: [{modifier: {name: Spellcasting modifier}}, level]
    value: 8 + modifier + Level[level].proficiency
    examples:
      - {given: {modifier: 3, level: 5}, expect: 14}
