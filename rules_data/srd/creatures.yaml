# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: A creature in play
text: Characters and monsters are kept on the same sheet. Each rule in the next two chapters takes its numbers from there.

terms:
  creature: {name: Creature, type: Creature}
  ability: {name: Ability, type: Ability}
  training: {name: Training, type: Training}
  condition: {name: Condition, type: Condition}
  immune: {name: You are immune, negative: You are not immune, type: bool}

rules:
  ordinary_score: {name: Ordinary score, value: 10, hidden: true}

  Creature:
    name: Creature
    text: >-
      A score that is left blank is {ordinary_score}. Write in the hit points along with their maximum. A monster dies at
      0 hit points, unless it is knocked out.
    ruling: A blank sheet is an unarmed commoner who makes death saves, as a character does.
    character: true
    fields:
      - name: {name: Name, type: text, default: Commoner}
      - monster: {name: Monster, negative: Character, type: bool, default: false}
      - level: {default: 1}
      - scores: {name: Ability scores, type: map of Ability to int, like: score, min: 1, max: 30, default: {}}
      - saves: {name: Proficient saves, type: list of Ability, default: [], distinct: true}
      - skills: {name: Skills, type: map of Skill to Training, default: {}}
      - armor_class: {default: 10}
      - speed: {default: 30}
      - attacks: {name: Attacks, type: list of MonsterAttack, default: []}
      - vulnerable: {name: Vulnerabilities, type: list of DamageType, default: [], distinct: true}
      - resistant: {name: Resistances, type: list of DamageType, default: [], distinct: true}
      - immune: {name: Damage immunities, type: list of DamageType, default: [], distinct: true}
      - unaffected: {name: Condition immunities, type: list of Condition, default: [], distinct: true}

      - maximum: {default: 4}
      - hit_points: {default: 4, track: {max: current_maximum}}
      - temporary: {name: Temporary hit points, type: int, min: 0, default: 0, track: true}
      - conditions: {default: [], distinct: true}
      - exhaustion: {default: 0, track: true}
      - successes: {name: Death save successes, max: death_save_limit, default: 0, track: true}
      - failures: {name: Death save failures, max: death_save_limit, default: 0, track: true}
      - stable: {name: Stable, negative: Not stable, type: bool, default: false}
      - killed: {name: Instantly killed, negative: Not instantly killed, type: bool, default: false}

      - current_maximum: {name: Maximum in force, value: "exhausted_maximum(maximum, exhaustion)"}
      - in_force: {name: Conditions in force, value: "conditions_in_force(conditions, hit_points)"}
      - dead:
          name: Dead
          negative: Alive
          value: >-
            killed or failures == death_save_limit or exhaustion == fatal_exhaustion
            or (monster and hit_points == 0 and not stable)
      - dying: {name: Dying, negative: Not dying, value: hit_points == 0 and not stable and not dead}
      - can_act: {name: Able to act, negative: Unable to act, value: not dead and Condition.incapacitated not in in_force}
      - current_speed: {name: Speed in force, unit: ft, value: "hindered_speed(speed, in_force, exhaustion)"}

  spawn:
    name: A creature from a stat block
    ruling: Its challenge, rounded up, serves as its level, since the two give the same proficiency bonus.
    gap: The GM plays its traits, and adds its skills, saves and immunities to conditions.
    inputs:
      - monster: {name: Stat block, type: Monster}
      - name: {name: Name, type: text, optional: true}
      - rolled: {name: Hit points are rolled, negative: Average hit points, type: bool, default: false}
    outputs: [{result: {like: creature}}]
    steps:
      - id: hit_points
        maximum: max(roll(monster.hit_dice), 1) if rolled else monster.hit_points
      - id: copy
        say: Copy the rest of the stat block to a sheet, with its challenge as its level, and mark it as a monster's.
        result: >-
          Creature(
            name=name if name != none else monster.name, monster=true,
            level=clamp(ceil(monster.challenge), 1, count(Level)),
            scores={
              strength: monster.scores.strength, dexterity: monster.scores.dexterity,
              constitution: monster.scores.constitution, intelligence: monster.scores.intelligence,
              wisdom: monster.scores.wisdom, charisma: monster.scores.charisma},
            armor_class=monster.armor_class, speed=monster.speed, attacks=monster.attacks,
            vulnerable=monster.vulnerable, resistant=monster.resistant, immune=monster.immune,
            maximum=maximum, hit_points=maximum)
    examples:
      - {given: {monster: ogre}, expect: {result.hit_points: 59, result.scores.strength: 19}, hidden: true}
      - {given: {monster: goblin, rolled: true}, dice: [6, 5], expect: {result.maximum: 11}, hidden: true}

  bonus_of:
    name: Bonus from the sheet
    reads: your bonus for {ability}
    inputs: [creature, ability, {training: {default: untrained}}]
    value: roll_bonus(get(creature.scores, ability, ordinary_score), creature.level, training)
    signed: true
    examples:
      - {given: {creature: {level: 5, scores: {wisdom: 14}}, ability: wisdom, training: expert}, expect: 8}
      - {given: {creature: {}, ability: wisdom}, expect: 0, hidden: true}

  save_bonus:
    name: Save bonus
    inputs: [creature, ability]
    value: bonus_of(creature, ability, Training.proficient if ability in creature.saves else Training.untrained)
    signed: true
    examples:
      - {given: {creature: {saves: [wisdom], scores: {wisdom: 9}}, ability: wisdom}, expect: 1, hidden: true}

  gain_condition:
    name: Gaining a condition
    reads: Become {condition}
    inputs: [creature, condition]
    updates: [creature]
    steps:
      - immune: condition in creature.unaffected
      - {id: shrug_off, do: apply_effects(creature.in_force)}
      - id: gain
        when: not immune
        then: [creature.conditions += condition]
    examples:
      - {given: {creature: {}, condition: stunned}, expect: {creature.can_act: false, creature.current_speed: 0}}
      - given: {creature: {conditions: [petrified]}, condition: poisoned}
        expect: {creature.conditions: [petrified]}
        hidden: true
      - {given: {creature: {unaffected: [prone]}, condition: prone}, expect: {creature.conditions: []}, hidden: true}

  end_condition:
    name: Ending a condition
    text: One who wakes is still on the ground.
    reads: Stop being {condition}
    inputs: [creature, condition]
    updates: [creature]
    steps:
      - id: wake
        when: condition == Condition.unconscious and condition in creature.in_force
        then: ["gain_condition(creature, Condition.prone)"]
      - {id: end, do: creature.conditions -= condition}
    examples:
      - given: {creature: {conditions: [unconscious]}, condition: unconscious}
        expect: {creature.in_force: [prone]}
        hidden: true

  gain_exhaustion:
    name: Gaining exhaustion
    reads: Gain {levels} exhaustion
    inputs: [creature, {levels: {name: Levels, type: int, min: 0, default: 1}}]
    updates: [creature]
    steps:
      - {id: tire, do: creature.exhaustion += levels}
    examples:
      - given: {creature: {maximum: 27, hit_points: 20, exhaustion: 3}}
        expect: {creature.hit_points: 13, creature.current_speed: 15}
      - {given: {creature: {exhaustion: 4, hit_points: 2}, levels: 3}, expect: {creature.dead: true}, hidden: true}
