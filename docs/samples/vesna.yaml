# A player's character in the middle of a game of The Witcher or Rubaily. The figures of her arms are made up.
# `make_character` gives such a play sheet from a new character's, such as anna.yaml.
#
#   rulesc run rubaily make_check character=@docs/samples/vesna.yaml ability=courage target=14 luck=1 --explain
name: {en: Vesna, ru: Весна}
player: true
race: human
profession: man_at_arms
stats: {intelligence: 5, reflexes: 9, dexterity: 8, body: 8, speed: 7, empathy: 5, craft: 4, will: 7, luck: 7}
class_rank: 4
skills:
  {courage: 4, dodge: 6, intimidation: 3, physique: 3, wilderness_survival: 2, archery: 4, athletics: 4, brawling: 3,
   melee: 5, swordsmanship: 6, awareness: 5, first_aid: 4, endurance: 5}
skill_bonuses: {deduction: 1, courage: 1}
reputation: 1

hp: 35
stamina: 35
luck: 7

armour: {head: 5, torso: 8}
shield: 8
weapons:
  - {name: {en: Iron sword, ru: Железный меч}, kind: sword, damage: 2d6+2, durability: 10}
  - {name: {en: Short bow, ru: Короткий лук}, kind: bow, damage: 3d6}
