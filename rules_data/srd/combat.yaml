# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Combat
text: >-
  A round is six seconds. Everyone acts once in it, in order of initiative, and on a turn may move and take one action.

terms:
  armor_class:
    name: Armor Class
    abbreviation: AC
    text: The total that an attack must reach in order to hit.
    type: int
  damage: {name: Damage dice, type: dice}
  dealt: {name: Damage dealt, type: int, min: 0}
  hit: {name: Hit, negative: Miss, type: bool}
  critical: {name: Critical hit, negative: No critical, type: bool}
  sure_critical: {name: Any hit is critical, negative: Only a natural 20 is critical, type: bool}

rules:
  square: {name: One square of a map, value: 5, unit: ft}

  initiative:
    name: Initiative
    text: Roll once, as the fight begins. The highest goes first.
    inputs: [{modifier: {name: Dexterity modifier}}]
    value: d20 + modifier

  Cover:
    name: Cover
    text: Only the best cover counts. Its bonus goes to Dexterity saves as well.
    screen: true
    columns: [{bonus: {name: Cover bonus}}]
    rows:
      open: {name: No cover, bonus: 0}
      half: {name: Half cover, bonus: 2, text: "Half the body is hidden, as by a low wall or another creature."}
      three_quarters: {name: Three-quarters cover, bonus: 5, text: "Little shows, as behind an arrow slit."}
      total: {name: Total cover, bonus: 0, text: Nothing shows. The creature cannot be a target.}

  great_weapon_reroll:
    name: Reroll limit
    text: Great Weapon Fighting rerolls a damage die that shows {great_weapon_reroll} or less.
    value: 2

  attack:
    name: Attack
    text: >-
      The damage dice include the ability modifier that the attack uses. Great Weapon Fighting needs a two-handed or
      versatile melee weapon, held in both hands.
    ruling: A fighter may choose which low dice to reroll. Here all of them are.
    screen: true
    inputs:
      - bonus: {name: Attack bonus}
      - armor_class
      - damage
      - advantage: {default: false}
      - disadvantage: {default: false}
      - great_weapon: {name: Great Weapon Fighting, type: bool, default: false}
      - cover: {name: Cover, type: Cover, default: open, by_name: true}
      - response: {name: Response, type: Response, default: normal, by_name: true}
      - sure_critical: {default: false, by_name: true}
    outputs:
      - hit
      - critical
      - dealt: {default: 0}
    steps:
      - id: in_sight
        require: cover != Cover.total
      - id: roll
        natural: d20_roll(advantage, disadvantage)
      - id: critical
        critical: natural == 20
      - id: hit
        say: >-
          A critical always hits, and a natural 1 always misses. Otherwise the attack hits if {natural} + {bonus}
          reaches {armor_class}, with any bonus from {Cover}.
        hit: critical or (natural != 1 and natural + bonus >= armor_class + cover.bonus)
      - id: miss
        when: not hit
        then: [stop]
      - id: sure_critical
        when: sure_critical
        then: [critical: true]
      - id: double_dice
        when: critical
        then: [{damage: "multiply_dice(damage, 2)"}]
      - id: great_weapon
        when: great_weapon
        then: [{damage: "reroll(damage, great_weapon_reroll)"}]
      - id: damage
        dealt: damage_taken(roll(damage), response)
    examples:
      - text: A guard thrusts a spear at a goblin.
        given: {bonus: 3, armor_class: 15, damage: d6+1}
        dice: [12, 4]
        expect: {hit: true, critical: false, dealt: 5}
      - text: A fighter's greatsword finds the gap.
        given: {bonus: 5, armor_class: 18, damage: 2d6+3, great_weapon: true}
        dice: [20, 1, 5, 6, 3, 2, 2]
        expect: {critical: true, dealt: 19}
      - {given: {bonus: 30, armor_class: 10, damage: d4}, odds: {hit: 19/20, critical: 1/20}, hidden: true}
      - {given: {bonus: 0, armor_class: 30, damage: d4}, odds: {hit: 1/20}, hidden: true}
      - {given: {bonus: 4, armor_class: 15, damage: d4, cover: half}, odds: {hit: 2/5}, hidden: true}
      - {given: {bonus: 4, armor_class: 15, damage: d4, cover: total}, refused: true, hidden: true}
      - {given: {bonus: 4, armor_class: 15, damage: d4, sure_critical: true}, odds: {critical: 1/2}, hidden: true}
    tabulate:
      - name: Chance to hit
        show: hit
        down: {armor_class: "[10, 12, 14, 16, 18, 20]"}
        across: {bonus: "[2, 4, 6, 8, 10]"}
        given: {damage: d4}

  DamageType:
    name: Damage types
    rows:
      acid: Acid
      bludgeoning: Bludgeoning
      cold: Cold
      fire: Fire
      force: Force
      lightning: Lightning
      necrotic: Necrotic
      piercing: Piercing
      poison: Poison
      psychic: Psychic
      radiant: Radiant
      slashing: Slashing
      thunder: Thunder

  Response:
    name: Resistance and vulnerability
    text: A creature responds to each type of damage in one of these ways. Two resistances to a type count as one.
    screen: true
    columns:
      - share: {name: Share kept, type: number}
      - multiple: {name: Multiplier, type: int}
    rows:
      normal:     [Normal,                   1,   1]
      resistant:  [Resistant,                1/2, 1]
      vulnerable: [Vulnerable,               1,   2]
      both:       [Resistant and vulnerable, 1/2, 2]
      immune:     [Immune,                   0,   1]

  damage_taken:
    name: Damage taken
    text: Apply every other bonus and penalty first.
    inputs:
      - rolled: {name: Damage rolled, type: int}
      - response: {name: Response, type: Response, default: normal}
    value: floor(max(rolled, 0) * response.share) * response.multiple
    examples:
      - {given: {rolled: 13, response: resistant}, expect: 6}
      - {given: {rolled: 13, response: both}, expect: 12, hidden: true}
      - {given: {rolled: -1}, expect: 0, hidden: true}
