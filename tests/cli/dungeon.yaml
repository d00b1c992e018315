format: 2
id: dungeon
languages: [en, ru]
terms:
  level: {type: int, min: 1, max: 20, name: {en: Level, ru: Уровень}}
  circle: {type: int, min: 1, max: 9, name: {en: Circle, ru: Круг}}
rules:
  Weapon:
    name: {en: Weapon, ru: Оружие}
    columns: [{damage: {type: dice, name: {en: Damage, ru: Урон}}}, {cost: {type: int, unit: gp}}]
    rows:
      dagger: [{en: Dagger, ru: Кинжал}, d4, 2]
      maul: [{en: Heavy maul, ru: Молот}, 2d6+3, 10]
  Rank:
    by: level
    columns: [{bonus: {type: int, signed: true}}]
    rows:
      1-4: [2]
      5: [3]
      6+: [4]
  Burden:
    by: {weight: {type: number, default: 0}}
    rows:
      free: {range: up to 10.5}
      laden: {range: over 10.5}
  Slots:
    by: [level, circle]
    across: [1, 2, 3+]
    cell: int
    rows:
      1: [2, 0, 0]
      2-4: [3, 2, 0]
      5+: [4, 3, 1]
  Wound:
    by: [{weapon: Weapon}, level]
    across: [1-9, 10+]
    cell: {harm: dice}
    rows:
      dagger: [d4, 2d4]
      maul: [d8, 2d8]
  Issue:
    by: [level, circle]
    across: [1+]
    cell: Weapon
    rows: {1-9: [dagger], 10+: [maul]}
  Hoard:
    roll: d6
    columns:
      - coins: {type: dice, unit: gp}
      - gems: list of dice
      - secret: {type: dice, hidden: true, default: d100}
      - guards: {type: int, inputs: [{depth: {type: int, default: 1}}]}
      - worth: {type: int, inputs: [level]}
    rows:
      1-4: {name: Purse, coins: 2d6, gems: [], guards: 0, worth: level}
      5-6: {name: Chest, coins: d6*10, gems: [d4, d8], guards: d4 + depth, worth: 10 * level, text: It is locked.}
  Cash:
    roll: d6
    by: {score: {type: int, min: 1, max: 7}}
    rows: {1-6: Little, 7: Much}
  Trinket:
    roll: {weights: rarity}
    columns: [{rarity: int}]
    rows: {button: [5], key: [2], ring: [1]}
  Attack:
    fields: [{title: text}, {damage: dice}]
  Monster:
    layout: entries
    provisional: Not yet played.
    columns: [{armor: int}, {hit_dice: dice}, {attacks: list of Attack}]
    rows:
      goblin: {name: {en: Goblin, ru: Гоблин}, armor: 15, hit_dice: 2d6, attacks: [{title: Scimitar, damage: d6+2}]}
      ogre: {name: {en: Ogre, ru: Огр}, armor: 11, hit_dice: 7d10+21, attacks: []}
  armed:
    value: draw(Weapon)
  given_name:
    results: [{en: Tegan, ru: Теган}, {en: Oru, ru: Ору}, {en: Mab, ru: Мэб}]
  omen:
    results:
      - {weight: 3, result: "A crow lands on the signpost and will not be moved, whatever {given_name} throws at it."}
      - Rain.
  risk:
    outputs: [{face: int}]
    steps:
      - face: d6
      - require: face > 1
