# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Creatures
text: Twenty common foes. A party of four finds a fair fight in one creature whose challenge equals their level.

rules:
  CreatureKind:
    name: Kinds of creature
    hidden: true
    rows:
      aberration: Aberration
      beast: Beast
      celestial: Celestial
      construct: Construct
      dragon: Dragon
      elemental: Elemental
      fey: Fey
      fiend: Fiend
      giant: Giant
      humanoid: Humanoid
      monstrosity: Monstrosity
      ooze: Ooze
      plant: Plant
      undead: Undead

  Scores:
    name: Ability scores
    hidden: true
    fields:
      - strength: {like: score, name: Strength, abbreviation: STR}
      - dexterity: {like: score, name: Dexterity, abbreviation: DEX}
      - constitution: {like: score, name: Constitution, abbreviation: CON}
      - intelligence: {like: score, name: Intelligence, abbreviation: INT}
      - wisdom: {like: score, name: Wisdom, abbreviation: WIS}
      - charisma: {like: score, name: Charisma, abbreviation: CHA}

  MonsterAttack:
    name: A creature's attack
    hidden: true
    fields:
      - name: {name: Attack, type: text}
      - bonus: {name: To hit}
      - damage: {name: Damage}
      - damage_type: {name: Type}

  Monster:
    name: Stat blocks
    text: To bring one into play, see {spawn}.
    layout: entries
    provisional: The traits under each creature's figures are a selection, and were not checked against the document.
    gap: Skills, languages, immunities to conditions and the ranges of attacks are left out.
    columns:
      - size
      - kind: {name: Kind, type: CreatureKind}
      - armor_class
      - hit_points
      - hit_dice: {name: Hit dice, type: dice}
      - speed
      - climb: {like: speed, name: Climb, optional: true}
      - scores: {name: Ability scores, type: Scores}
      - vulnerable: {name: Vulnerable to, type: list of DamageType, default: []}
      - resistant: {name: Resists, type: list of DamageType, default: []}
      - immune: {name: Immune to, type: list of DamageType, default: []}
      - darkvision: {name: Darkvision, type: int, unit: ft, optional: true}
      - blindsight: {name: Blindsight, type: int, unit: ft, optional: true}
      - passive_perception: {name: Passive Perception, type: int}
      - challenge: {name: Challenge, type: number, min: 0}
      - xp
      - attacks: {name: Attacks, type: list of MonsterAttack}
    require:
      - hit_points == floor(average(hit_dice))
    rows:
      bandit:
        name: Bandit
        size: medium
        kind: humanoid
        armor_class: 12
        hit_points: 11
        hit_dice: 2d8+2
        speed: 30
        scores: {strength: 11, dexterity: 12, constitution: 12, intelligence: 10, wisdom: 10, charisma: 10}
        passive_perception: 10
        challenge: 1/8
        xp: 25
        attacks:
          - {name: Scimitar, bonus: 3, damage: d6+1, damage_type: slashing}
          - {name: Light crossbow, bonus: 3, damage: d8+1, damage_type: piercing}

      brown_bear:
        name: Brown bear
        size: large
        kind: beast
        armor_class: 11
        hit_points: 34
        hit_dice: 4d10+12
        speed: 40
        climb: 30
        scores: {strength: 19, dexterity: 10, constitution: 16, intelligence: 2, wisdom: 13, charisma: 7}
        passive_perception: 13
        challenge: 1
        xp: 200
        attacks:
          - {name: Bite, bonus: 5, damage: d8+4, damage_type: piercing}
          - {name: Claws, bonus: 5, damage: 2d6+4, damage_type: slashing}
        text: It bites and claws in one action, and has a keen nose.

      bugbear:
        name: Bugbear
        size: medium
        kind: humanoid
        armor_class: 16
        hit_points: 27
        hit_dice: 5d8+5
        speed: 30
        scores: {strength: 15, dexterity: 14, constitution: 13, intelligence: 8, wisdom: 11, charisma: 9}
        darkvision: 60
        passive_perception: 10
        challenge: 1
        xp: 200
        attacks:
          - {name: Morningstar, bonus: 4, damage: 2d8+2, damage_type: piercing}
          - {name: Javelin, bonus: 4, damage: 2d6+2, damage_type: piercing}
        text: If it surprises a foe, its hits in the first round do 2d6 more.

      dire_wolf:
        name: Dire wolf
        size: large
        kind: beast
        armor_class: 14
        hit_points: 37
        hit_dice: 5d10+10
        speed: 50
        scores: {strength: 17, dexterity: 15, constitution: 15, intelligence: 3, wisdom: 12, charisma: 7}
        passive_perception: 13
        challenge: 1
        xp: 200
        attacks:
          - {name: Bite, bonus: 5, damage: 2d6+3, damage_type: piercing}
        text: >-
          It attacks with advantage while an able ally is within {square} of its target. Its bite knocks prone, unless the
          target makes a DC 13 Strength save.

      fire_elemental:
        name: Fire elemental
        size: large
        kind: elemental
        armor_class: 13
        hit_points: 102
        hit_dice: 12d10+36
        speed: 50
        scores: {strength: 10, dexterity: 17, constitution: 16, intelligence: 6, wisdom: 10, charisma: 7}
        resistant: [bludgeoning, piercing, slashing]
        immune: [fire, poison]
        darkvision: 60
        passive_perception: 10
        challenge: 5
        xp: 1800
        attacks:
          - {name: Touch, bonus: 6, damage: 2d6+3, damage_type: fire}
        text: >-
          It touches twice in one action, and sets what it touches alight, for d10 fire damage a turn. A melee
          attacker within {square} takes d10 fire damage on a hit. It resists bludgeoning, piercing and slashing only from
          weapons that are not magical.

      ghoul:
        name: Ghoul
        size: medium
        kind: undead
        armor_class: 12
        hit_points: 22
        hit_dice: 5d8
        speed: 30
        scores: {strength: 13, dexterity: 15, constitution: 10, intelligence: 7, wisdom: 10, charisma: 6}
        immune: [poison]
        darkvision: 60
        passive_perception: 10
        challenge: 1
        xp: 200
        attacks:
          - {name: Bite, bonus: 2, damage: 2d6+2, damage_type: piercing}
          - {name: Claws, bonus: 4, damage: 2d4+2, damage_type: slashing}
        text: >-
          Its claws paralyze for a minute, unless the target is an elf or undead, or makes a DC 10 Constitution save.
          The target saves again after each of its turns.

      giant_spider:
        name: Giant spider
        size: large
        kind: beast
        armor_class: 14
        hit_points: 26
        hit_dice: 4d10+4
        speed: 30
        climb: 30
        scores: {strength: 14, dexterity: 16, constitution: 12, intelligence: 2, wisdom: 11, charisma: 4}
        darkvision: 60
        blindsight: 10
        passive_perception: 10
        challenge: 1
        xp: 200
        attacks:
          - {name: Bite, bonus: 5, damage: d8+3, damage_type: piercing}
        text: >-
          Its bite adds 2d8 poison damage, or half on a DC 11 Constitution save. It walks on ceilings, and can throw a
          web that restrains.

      gnoll:
        name: Gnoll
        size: medium
        kind: humanoid
        armor_class: 15
        hit_points: 22
        hit_dice: 5d8
        speed: 30
        scores: {strength: 14, dexterity: 12, constitution: 11, intelligence: 6, wisdom: 10, charisma: 7}
        darkvision: 60
        passive_perception: 10
        challenge: 1/2
        xp: 100
        attacks:
          - {name: Bite, bonus: 4, damage: d4+2, damage_type: piercing}
          - {name: Spear, bonus: 4, damage: d6+2, damage_type: piercing}
          - {name: Longbow, bonus: 3, damage: d8+1, damage_type: piercing}
        text: When it fells a foe in melee, it may move half its speed and bite, as a bonus action.

      goblin:
        name: Goblin
        size: small
        kind: humanoid
        armor_class: 15
        hit_points: 7
        hit_dice: 2d6
        speed: 30
        scores: {strength: 8, dexterity: 14, constitution: 10, intelligence: 10, wisdom: 8, charisma: 8}
        darkvision: 60
        passive_perception: 9
        challenge: 1/4
        xp: 50
        attacks:
          - {name: Scimitar, bonus: 4, damage: d6+2, damage_type: slashing}
          - {name: Shortbow, bonus: 4, damage: d6+2, damage_type: piercing}
        text: It may disengage or hide as a bonus action.

      guard:
        name: Guard
        size: medium
        kind: humanoid
        armor_class: 16
        hit_points: 11
        hit_dice: 2d8+2
        speed: 30
        scores: {strength: 13, dexterity: 12, constitution: 12, intelligence: 10, wisdom: 11, charisma: 10}
        passive_perception: 12
        challenge: 1/8
        xp: 25
        attacks:
          - {name: Spear, bonus: 3, damage: d6+1, damage_type: piercing}

      hill_giant:
        name: Hill giant
        size: huge
        kind: giant
        armor_class: 13
        hit_points: 105
        hit_dice: 10d12+40
        speed: 40
        scores: {strength: 21, dexterity: 8, constitution: 19, intelligence: 5, wisdom: 9, charisma: 6}
        passive_perception: 12
        challenge: 5
        xp: 1800
        attacks:
          - {name: Greatclub, bonus: 8, damage: 3d8+5, damage_type: bludgeoning}
          - {name: Rock, bonus: 8, damage: 3d10+5, damage_type: bludgeoning}
        text: It swings its greatclub twice in one action.

      hobgoblin:
        name: Hobgoblin
        size: medium
        kind: humanoid
        armor_class: 18
        hit_points: 11
        hit_dice: 2d8+2
        speed: 30
        scores: {strength: 13, dexterity: 12, constitution: 12, intelligence: 10, wisdom: 10, charisma: 9}
        darkvision: 60
        passive_perception: 10
        challenge: 1/2
        xp: 100
        attacks:
          - {name: Longsword, bonus: 3, damage: d8+1, damage_type: slashing}
          - {name: Longbow, bonus: 3, damage: d8+1, damage_type: piercing}
        text: Once a turn, it does 2d6 more to a foe within {square} of an able ally.

      kobold:
        name: Kobold
        size: small
        kind: humanoid
        armor_class: 12
        hit_points: 5
        hit_dice: 2d6-2
        speed: 30
        scores: {strength: 7, dexterity: 15, constitution: 9, intelligence: 8, wisdom: 7, charisma: 8}
        darkvision: 60
        passive_perception: 8
        challenge: 1/8
        xp: 25
        attacks:
          - {name: Dagger, bonus: 4, damage: d4+2, damage_type: piercing}
          - {name: Sling, bonus: 4, damage: d4+2, damage_type: bludgeoning}
        text: >-
          It attacks with advantage while an able ally is within {square} of its target. Sunlight gives it disadvantage on
          attacks, and on Perception by sight.

      ogre:
        name: Ogre
        size: large
        kind: giant
        armor_class: 11
        hit_points: 59
        hit_dice: 7d10+21
        speed: 40
        scores: {strength: 19, dexterity: 8, constitution: 16, intelligence: 5, wisdom: 7, charisma: 7}
        darkvision: 60
        passive_perception: 8
        challenge: 2
        xp: 450
        attacks:
          - {name: Greatclub, bonus: 6, damage: 2d8+4, damage_type: bludgeoning}
          - {name: Javelin, bonus: 6, damage: 2d6+4, damage_type: piercing}

      orc:
        name: Orc
        size: medium
        kind: humanoid
        armor_class: 13
        hit_points: 15
        hit_dice: 2d8+6
        speed: 30
        scores: {strength: 16, dexterity: 12, constitution: 16, intelligence: 7, wisdom: 11, charisma: 10}
        darkvision: 60
        passive_perception: 10
        challenge: 1/2
        xp: 100
        attacks:
          - {name: Greataxe, bonus: 5, damage: d12+3, damage_type: slashing}
          - {name: Javelin, bonus: 5, damage: d6+3, damage_type: piercing}
        text: As a bonus action, it may move its speed toward a foe in sight.

      owlbear:
        name: Owlbear
        size: large
        kind: monstrosity
        armor_class: 13
        hit_points: 59
        hit_dice: 7d10+21
        speed: 40
        scores: {strength: 20, dexterity: 12, constitution: 17, intelligence: 3, wisdom: 12, charisma: 7}
        darkvision: 60
        passive_perception: 13
        challenge: 3
        xp: 700
        attacks:
          - {name: Beak, bonus: 7, damage: d10+5, damage_type: piercing}
          - {name: Claws, bonus: 7, damage: 2d8+5, damage_type: slashing}
        text: It uses beak and claws in one action, and has keen eyes and a keen nose.

      skeleton:
        name: Skeleton
        size: medium
        kind: undead
        armor_class: 13
        hit_points: 13
        hit_dice: 2d8+4
        speed: 30
        scores: {strength: 10, dexterity: 14, constitution: 15, intelligence: 6, wisdom: 8, charisma: 5}
        vulnerable: [bludgeoning]
        immune: [poison]
        darkvision: 60
        passive_perception: 9
        challenge: 1/4
        xp: 50
        attacks:
          - {name: Shortsword, bonus: 4, damage: d6+2, damage_type: piercing}
          - {name: Shortbow, bonus: 4, damage: d6+2, damage_type: piercing}

      troll:
        name: Troll
        size: large
        kind: giant
        armor_class: 15
        hit_points: 84
        hit_dice: 8d10+40
        speed: 30
        scores: {strength: 18, dexterity: 13, constitution: 20, intelligence: 7, wisdom: 9, charisma: 7}
        darkvision: 60
        passive_perception: 12
        challenge: 5
        xp: 1800
        attacks:
          - {name: Bite, bonus: 7, damage: d6+4, damage_type: piercing}
          - {name: Claw, bonus: 7, damage: 2d6+4, damage_type: slashing}
        text: >-
          It bites once and claws twice in one action. It regains 10 hit points at the start of its turn, unless acid
          or fire has hurt it since its last. It dies only if it starts a turn at 0 and regains none.

      wolf:
        name: Wolf
        size: medium
        kind: beast
        armor_class: 13
        hit_points: 11
        hit_dice: 2d8+2
        speed: 40
        scores: {strength: 12, dexterity: 15, constitution: 12, intelligence: 3, wisdom: 12, charisma: 6}
        passive_perception: 13
        challenge: 1/4
        xp: 50
        attacks:
          - {name: Bite, bonus: 4, damage: 2d4+2, damage_type: piercing}
        text: >-
          It attacks with advantage while an able ally is within {square} of its target. Its bite knocks prone, unless the
          target makes a DC 11 Strength save.

      zombie:
        name: Zombie
        size: medium
        kind: undead
        armor_class: 8
        hit_points: 22
        hit_dice: 3d8+9
        speed: 20
        scores: {strength: 13, dexterity: 6, constitution: 16, intelligence: 3, wisdom: 6, charisma: 5}
        immune: [poison]
        darkvision: 60
        passive_perception: 8
        challenge: 1/4
        xp: 50
        attacks:
          - {name: Slam, bonus: 3, damage: d6+1, damage_type: bludgeoning}
        text: >-
          At 0 hit points it stays up with 1, on a Constitution save against 5 plus the damage. Radiant damage or a
          critical hit allows no save.
