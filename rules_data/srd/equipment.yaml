# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Weapons and armor
text: A gold piece (gp) is worth ten of silver, or a hundred of copper.

terms:
  cost: {name: Cost, type: number, min: 0, unit: gp}
  weight: {name: Weight, type: number, min: 0, unit: lb}
  damage_type: {name: Damage type, type: DamageType}

rules:
  WeaponKind:
    name: Kinds of weapon
    text: A melee weapon adds the Strength modifier to its attack and its damage, and a ranged one the Dexterity modifier.
    rows:
      simple_melee: Simple melee
      simple_ranged: Simple ranged
      martial_melee: Martial melee
      martial_ranged: Martial ranged

  Property:
    name: Weapon properties
    rows:
      ammunition: {name: Ammunition, text: Each attack uses up a missile.}
      finesse: {name: Finesse, text: "Choose Strength or Dexterity, for both the attack and the damage."}
      heavy: {name: Heavy, text: A Small creature attacks with disadvantage.}
      light: {name: Light, text: Fit for fighting with a weapon in each hand.}
      loading: {name: Loading, text: "One shot to an action, however many attacks that allows."}
      reach: {name: Reach, text: "Strikes {square} farther."}
      special: {name: Special, text: The weapon has a rule of its own.}
      thrown: {name: Thrown, text: "May be thrown, with the same ability as in the hand."}
      two_handed: {name: Two-handed, text: Needs both hands to attack.}
      versatile: {name: Versatile, text: Does more damage in both hands.}

  Weapon:
    name: Weapons
    text: Past its range, and up to its long range, a weapon attacks with disadvantage.
    gap: The special rules of the lance and the net are left out.
    columns:
      - kind: {name: Kind, type: WeaponKind}
      - cost
      - weight
      - damage: {name: Damage}
      - damage_type: {name: Damage type, optional: true}
      - two_handed_damage: {name: Two-handed damage, type: dice, optional: true}
      - normal_range: {name: Range, type: int, unit: ft, optional: true}
      - long_range: {name: Long range, type: int, unit: ft, optional: true}
      - properties: {name: Properties, type: list of Property}
    rows:
      club:         [Club,         simple_melee, 0.1, 2,  d4, bludgeoning, none, none, none, [light]]
      dagger:       [Dagger,       simple_melee, 2,   1,  d4, piercing,    none, 20,   60,   [finesse, light, thrown]]
      greatclub:    [Greatclub,    simple_melee, 0.2, 10, d8, bludgeoning, none, none, none, [two_handed]]
      handaxe:      [Handaxe,      simple_melee, 5,   2,  d6, slashing,    none, 20,   60,   [light, thrown]]
      javelin:      [Javelin,      simple_melee, 0.5, 2,  d6, piercing,    none, 30,   120,  [thrown]]
      light_hammer: [Light hammer, simple_melee, 2,   2,  d4, bludgeoning, none, 20,   60,   [light, thrown]]
      mace:         [Mace,         simple_melee, 5,   4,  d6, bludgeoning, none, none, none, []]
      quarterstaff: [Quarterstaff, simple_melee, 0.2, 4,  d6, bludgeoning, d8,   none, none, [versatile]]
      sickle:       [Sickle,       simple_melee, 1,   2,  d4, slashing,    none, none, none, [light]]
      spear:        [Spear,        simple_melee, 1,   3,  d6, piercing,    d8,   20,   60,   [thrown, versatile]]

      crossbow_light: ["Crossbow, light", simple_ranged, 25,   5,    d8, piercing,    none, 80, 320, [ammunition, loading, two_handed]]
      dart:           [Dart,              simple_ranged, 0.05, 0.25, d4, piercing,    none, 20, 60,  [finesse, thrown]]
      shortbow:       [Shortbow,          simple_ranged, 25,   2,    d6, piercing,    none, 80, 320, [ammunition, two_handed]]
      sling:          [Sling,             simple_ranged, 0.1,  0,    d4, bludgeoning, none, 30, 120, [ammunition]]

      battleaxe:   [Battleaxe,   martial_melee, 10, 4,  d8,  slashing,    d10,  none, none, [versatile]]
      flail:       [Flail,       martial_melee, 10, 2,  d8,  bludgeoning, none, none, none, []]
      glaive:      [Glaive,      martial_melee, 20, 6,  d10, slashing,    none, none, none, [heavy, reach, two_handed]]
      greataxe:    [Greataxe,    martial_melee, 30, 7,  d12, slashing,    none, none, none, [heavy, two_handed]]
      greatsword:  [Greatsword,  martial_melee, 50, 6,  2d6, slashing,    none, none, none, [heavy, two_handed]]
      halberd:     [Halberd,     martial_melee, 20, 6,  d10, slashing,    none, none, none, [heavy, reach, two_handed]]
      lance:       [Lance,       martial_melee, 10, 6,  d12, piercing,    none, none, none, [reach, special]]
      longsword:   [Longsword,   martial_melee, 15, 3,  d8,  slashing,    d10,  none, none, [versatile]]
      maul:        [Maul,        martial_melee, 10, 10, 2d6, bludgeoning, none, none, none, [heavy, two_handed]]
      morningstar: [Morningstar, martial_melee, 15, 4,  d8,  piercing,    none, none, none, []]
      pike:        [Pike,        martial_melee, 5,  18, d10, piercing,    none, none, none, [heavy, reach, two_handed]]
      rapier:      [Rapier,      martial_melee, 25, 2,  d8,  piercing,    none, none, none, [finesse]]
      scimitar:    [Scimitar,    martial_melee, 25, 3,  d6,  slashing,    none, none, none, [finesse, light]]
      shortsword:  [Shortsword,  martial_melee, 10, 2,  d6,  piercing,    none, none, none, [finesse, light]]
      trident:     [Trident,     martial_melee, 5,  4,  d6,  piercing,    d8,   20,   60,   [thrown, versatile]]
      war_pick:    [War pick,    martial_melee, 5,  2,  d8,  piercing,    none, none, none, []]
      warhammer:   [Warhammer,   martial_melee, 15, 2,  d8,  bludgeoning, d10,  none, none, [versatile]]
      whip:        [Whip,        martial_melee, 2,  3,  d4,  slashing,    none, none, none, [finesse, reach]]

      blowgun:        [Blowgun,           martial_ranged, 10, 1,  1,   piercing, none, 25,  100, [ammunition, loading]]
      crossbow_hand:  ["Crossbow, hand",  martial_ranged, 75, 3,  d6,  piercing, none, 30,  120, [ammunition, light, loading]]
      crossbow_heavy: ["Crossbow, heavy", martial_ranged, 50, 18, d10, piercing, none, 100, 400, [ammunition, heavy, loading, two_handed]]
      longbow:        [Longbow,           martial_ranged, 50, 2,  d8,  piercing, none, 150, 600, [ammunition, heavy, two_handed]]
      net:            [Net,               martial_ranged, 1,  3,  0,   none,     none, 5,   15,  [thrown, special]]

  ArmorKind:
    name: Kinds of armor
    columns:
      - adds_dexterity: {name: Dexterity counts, negative: Dexterity is ignored, type: bool}
      - dexterity_cap: {name: Dexterity cap, type: int, signed: true, optional: true}
    rows:
      light:  [Light,  true,  none]
      medium: [Medium, true,  2]
      heavy:  [Heavy,  false, none]
      shield: [Shield, false, none]

  armor_slowness: {hidden: true, value: 10, unit: ft}

  Armor:
    name: Armor
    text: A wearer with less than the Strength listed is {armor_slowness} slower. A shield's figure is added to the Armor Class.
    columns:
      - kind: {name: Kind, type: ArmorKind}
      - cost
      - weight
      - armor_class: {name: Base AC}
      - strength: {optional: true}
      - noisy: {name: Disadvantage on Stealth, type: bool}
    rows:
      padded_armor:          [Padded armor,          light,  5,    8,  11, none, true]
      leather_armor:         [Leather armor,         light,  10,   10, 11, none, false]
      studded_leather_armor: [Studded leather armor, light,  45,   13, 12, none, false]
      hide_armor:            [Hide armor,            medium, 10,   12, 12, none, false]
      chain_shirt:           [Chain shirt,           medium, 50,   20, 13, none, false]
      scale_mail:            [Scale mail,            medium, 50,   45, 14, none, true]
      breastplate:           [Breastplate,           medium, 400,  20, 14, none, false]
      half_plate_armor:      [Half plate armor,      medium, 750,  40, 15, none, true]
      ring_mail:             [Ring mail,             heavy,  30,   40, 14, none, true]
      chain_mail:            [Chain mail,            heavy,  75,   55, 16, 13,   true]
      splint_armor:          [Splint armor,          heavy,  200,  60, 17, 15,   true]
      plate_armor:           [Plate armor,           heavy,  1500, 65, 18, 15,   true]
      shield:                [Shield,                shield, 10,   6,  2,  none, false]

  armor_class_of:
    name: Working out Armor Class
    inputs:
      - modifier: {name: Dexterity modifier}
      - armor: {name: Armor worn, type: Armor, optional: true}
      - shield: {name: Shield carried, type: bool, default: false}
    outputs: [{result: {like: armor_class}}]
    steps:
      - id: worn
        require: armor != Armor.shield
      - id: base
        say: >-
          Start from the armor's base AC, or from 10 with no armor. Add the Dexterity modifier if it counts for that
          kind of armor, up to any cap.
        cases:
          - when: armor == none
            then: [{result: 10 + modifier}]
          - when: not armor.kind.adds_dexterity
            then: [{result: armor.armor_class}]
          - when: armor.kind.dexterity_cap != none
            then: [{result: "armor.armor_class + min(modifier, armor.kind.dexterity_cap)"}]
          - otherwise: [{result: armor.armor_class + modifier}]
      - id: shield
        when: shield
        then: [{result: result + Armor.shield.armor_class}]
    examples:
      - {given: {modifier: 3, armor: scale_mail, shield: true}, expect: 18}
      - {given: {modifier: -1, armor: plate_armor}, expect: 18, hidden: true}
      - {given: {modifier: 4, armor: leather_armor}, expect: 15, hidden: true}
      - {given: {modifier: 2}, expect: 12, hidden: true}
