# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: A creature's rolls
text: >-
  Conditions and exhaustion come from the sheet. The GM gives advantage or disadvantage only for other causes, such as
  help or long range.

terms:
  fails: {name: Automatic failure, negative: No automatic failure, type: bool}
  fear_in_sight: {name: What it fears is in sight, negative: What it fears is out of sight, type: bool}
  weapon: {name: Weapon, type: Weapon}
  attempt: {name: Roll}

rules:
  make_check:
    name: Making a check
    text: Name a skill, an ability or both. An automatic failure is not rolled.
    inputs:
      - creature
      - dc
      - skill: {name: Skill, type: Skill, optional: true}
      - ability: {optional: true}
      - advantage: {default: false}
      - disadvantage: {default: false}
      - needs_sight: {name: The check needs sight, negative: It needs no sight, type: bool, default: false}
      - needs_hearing: {name: The check needs hearing, negative: It needs no hearing, type: bool, default: false}
      - fear_in_sight: {default: true}
      - as_charmer:
          name: It is dealing socially with one it has charmed
          negative: It is not dealing with one it has charmed
          type: bool
          default: false
    outputs: [{success: {default: false}}, {total: {optional: true}}]
    steps:
      - require: not creature.dead
      - training: Training.untrained
      - id: skill
        when: skill != none
        then:
          - training: get(creature.skills, skill, Training.untrained)
          - when: ability == none
            then: [ability: skill.ability]
      - require: ability != none
      - id: charm
        when: as_charmer
        then: [advantage: true]
      - fails: false
      - {id: conditions, do: "apply_effects(creature.in_force, levels_of_exhaustion(creature.exhaustion))"}
      - when: fails
        then: [stop]
      - id: roll
        attempt: check(bonus_of(creature, ability, training), dc, advantage, disadvantage)
      - success: attempt.success
      - total: attempt.total
    examples:
      - text: A poisoned thief creeps past a guard.
        given:
          creature: {name: Wren, scores: {dexterity: 16}, skills: {stealth: expert}, conditions: [poisoned]}
          skill: stealth
          dc: 15
        dice: [17, 7]
        expect: {success: false, total: 14}
      - given: {creature: {scores: {strength: 18}, skills: {intimidation: proficient}}, dc: 10,
                skill: intimidation, ability: strength}
        dice: [4]
        expect: {success: true, total: 10}
        hidden: true
      - given: {creature: {conditions: [blinded]}, dc: 0, skill: perception, needs_sight: true}
        dice: []
        expect: {success: false, total: none}
        hidden: true
      - {given: {creature: {exhaustion: 2}, dc: 11, ability: wisdom}, odds: {success: 1/4}, hidden: true}
      - {given: {creature: {}, dc: 11, skill: persuasion, as_charmer: true}, odds: {success: 3/4}, hidden: true}
      - {given: {creature: {}, dc: 11}, refused: true, hidden: true}

  roll_initiative:
    name: Rolling initiative
    text: Initiative is a Dexterity check, so all that hinders checks hinders it.
    inputs: [creature, {advantage: {default: false}}, {disadvantage: {default: false}}, {fear_in_sight: {default: true}}]
    outputs: [{result: {like: total, name: Initiative}}]
    steps:
      - id: roll
        say: Make a Dexterity check (see {make_check}). It has no {dc}, and its total is your initiative.
        total: >-
          make_check(creature, 0, ability=Ability.dexterity, advantage=advantage, disadvantage=disadvantage,
                     fear_in_sight=fear_in_sight).total
      - {result: total if total != none else 0, hidden: true}
    examples:
      - {given: {creature: {scores: {dexterity: 14}, exhaustion: 1}}, dice: [18, 6], expect: 8, hidden: true}

  make_save:
    name: Making a save
    text: An automatic failure is not rolled.
    inputs:
      - creature
      - dc
      - ability
      - advantage: {default: false}
      - disadvantage: {default: false}
      - cover: {name: Cover, type: Cover, default: open}
    outputs: [{success: {default: false}}, {total: {optional: true}}]
    steps:
      - require: not creature.dead
      - bonus: save_bonus(creature, ability)
      - id: cover
        when: ability == Ability.dexterity
        then: [bonus += cover.bonus]
      - fails: false
      - {id: conditions, do: "apply_effects(creature.in_force, levels_of_exhaustion(creature.exhaustion))"}
      - when: fails
        then: [stop]
      - id: roll
        attempt: saving_throw(bonus, dc, advantage, disadvantage)
      - success: attempt.success
      - total: attempt.total
    examples:
      - text: A netted scout ducks behind a low wall.
        given:
          creature: {name: Wren, scores: {dexterity: 16}, saves: [dexterity], conditions: [restrained]}
          ability: dexterity
          dc: 15
          cover: half
        dice: [8, 19]
        expect: {success: true, total: 15}
      - {given: {creature: {conditions: [stunned]}, dc: 1, ability: strength}, odds: {success: 0}, hidden: true}
      - {given: {creature: {conditions: [stunned]}, dc: 11, ability: wisdom}, odds: {success: 1/2}, hidden: true}

  weapon_ability:
    name: Ability for a weapon
    ruling: A finesse weapon uses the better of its two abilities.
    inputs: [creature, weapon]
    outputs: [{result: {like: ability}}]
    terms:
      nimble: {name: Dexterity is the better, negative: Strength is no worse, type: bool}
    steps:
      - nimble: bonus_of(creature, Ability.dexterity) > bonus_of(creature, Ability.strength)
        hidden: true
      - id: choose
        say: A ranged weapon uses Dexterity, and a melee weapon Strength. A finesse weapon uses whichever is better.
        cases:
          - when: Property.finesse in weapon.properties
            then: [result: Ability.dexterity if nimble else Ability.strength]
          - when: weapon.kind in [WeaponKind.simple_ranged, WeaponKind.martial_ranged]
            then: [result: Ability.dexterity]
          - otherwise: [result: Ability.strength]
    examples:
      - {given: {creature: {scores: {strength: 18}}, weapon: longbow}, expect: dexterity, hidden: true}
      - {given: {creature: {scores: {strength: 18}}, weapon: dart}, expect: strength, hidden: true}
      - {given: {creature: {scores: {dexterity: 18}}, weapon: handaxe}, expect: strength, hidden: true}

  add_weapon:
    name: Adding a weapon to the sheet
    text: It goes last among the attacks. Write it anew when a score or the level changes.
    inputs:
      - creature
      - weapon
      - training: {default: proficient}
      - both_hands: {name: The weapon is in both hands, negative: The weapon is in one hand, type: bool, default: false}
    updates: [creature]
    steps:
      - require: weapon.damage_type != none
      - id: ability
        ability: weapon_ability(creature, weapon)
      - id: dice
        damage: weapon.two_handed_damage if both_hands and weapon.two_handed_damage != none else weapon.damage
      - id: line
        say: To hit, add that ability's modifier and any proficiency bonus. To the damage, add the modifier alone.
        do: >-
          creature.attacks += MonsterAttack(
            weapon.name, bonus_of(creature, ability, training), damage + bonus_of(creature, ability), weapon.damage_type)
    examples:
      - given: {creature: {name: Ada, scores: {strength: 16}}, weapon: longsword, both_hands: true}
        expect: {creature.attacks: [{name: Longsword, bonus: 5, damage: d10+3, damage_type: slashing}]}
      - given: {creature: {scores: {strength: 8, dexterity: 14}}, weapon: rapier, training: untrained}
        expect: {creature.attacks: [{name: Rapier, bonus: 2, damage: d8+2, damage_type: piercing}]}
        hidden: true
      - {given: {creature: {}, weapon: net}, refused: true, hidden: true}

  make_attack:
    name: Making an attack
    gap: >-
      The GM judges reach and range, and gives disadvantage at long range or for a ranged attack with a foe alongside.
      Only a melee attack can knock out.
    inputs:
      - attacker: {like: creature, name: Attacker}
      - target: {like: creature, name: Target}
      - which: {name: Attack number, type: int, min: 1, default: 1}
      - distance: {name: Distance, type: int, min: 0, unit: ft, default: square}
      - advantage: {default: false}
      - disadvantage: {default: false}
      - cover: {name: Cover, type: Cover, default: open}
      - great_weapon: {name: Great Weapon Fighting, type: bool, default: false}
      - knock_out: {default: false}
      - fear_in_sight: {default: true}
      - against_charmer: {name: The target is its charmer, negative: The target is not its charmer, type: bool, default: false}
    updates: [target]
    outputs: [hit, critical, {dealt: {default: 0}}]
    terms:
      blow: {name: Attack line}
      close: {name: The attacker is close, negative: The attacker is farther off, type: bool}
    steps:
      - require: attacker.can_act
      - require: not target.dead
      - require: which <= count(attacker.attacks)
      - blow: attacker.attacks[which]
      - close: distance <= square
      - sure_critical: false
      - {id: attacking, do: "apply_effects(attacker.in_force, levels_of_exhaustion(attacker.exhaustion))"}
      - {id: defending, do: apply_effects(target.in_force)}
      - id: roll
        attempt: >-
          attack(blow.bonus, target.armor_class, blow.damage, advantage, disadvantage, great_weapon,
                 cover=cover, sure_critical=sure_critical)
      - hit: attempt.hit
      - critical: attempt.critical
      - id: wound
        when: hit
        then:
          - dealt: suffer_damage(target, attempt.dealt, blow.damage_type, critical, knock_out)
    examples:
      - text: A ghoul bites a scout whom it has paralyzed.
        given:
          attacker: {name: Ghoul, attacks: [{name: Bite, bonus: 2, damage: 2d6+2, damage_type: piercing}]}
          target: {name: Wren, armor_class: 14, maximum: 20, hit_points: 20, conditions: [paralyzed]}
        dice: [3, 12, 1, 2, 3, 4]
        expect: {critical: true, dealt: 12, target.hit_points: 8}
      # From afar, being prone cancels the advantage against one who is unconscious, and only a 20 is critical.
      - given:
          attacker: {attacks: [{name: Shortbow, bonus: 0, damage: d6, damage_type: piercing}]}
          target: {armor_class: 11, conditions: [unconscious]}
          distance: 10
        odds: {hit: 1/2, critical: 1/20}
        hidden: true
      - given:
          attacker: {attacks: [{name: Club, bonus: 0, damage: d4, damage_type: bludgeoning}]}
          target: {armor_class: 11, conditions: [prone]}
        odds: {hit: 3/4}
        hidden: true
      - given:
          attacker: {attacks: [{name: Club, bonus: 0, damage: d4, damage_type: bludgeoning}], conditions: [stunned]}
          target: {}
        refused: true
        hidden: true
      - {given: {attacker: {}, target: {}}, refused: true, hidden: true}

  press_on:
    name: Pressing on
    inputs:
      - creature
      - extra_hours: {name: Extra hours, type: int, min: 1, max: 16}
      - pace: {default: normal}
    updates: [creature]
    outputs: [{distance: {name: Extra distance, type: int, unit: mi}}]
    terms:
      march: {name: March}
    steps:
      - require: not creature.dead and creature.current_speed > 0
      - id: march
        march: forced_march(save_bonus(creature, Ability.constitution), extra_hours, pace, creature.exhaustion)
      - creature.exhaustion: march.exhaustion
      - distance: march.distance
    examples:
      - given: {creature: {scores: {constitution: 12}}, extra_hours: 2}
        dice: [10, 10]
        expect: {creature.exhaustion: 1, distance: 6}
        hidden: true
