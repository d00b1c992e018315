# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: A creature's wounds
text: At 0 hit points a creature is unconscious, and so prone and incapacitated, until it regains one.

terms:
  knock_out: {name: The blow is to knock out, negative: The blow is to kill, type: bool}

rules:
  response_to:
    name: Response to damage
    inputs: [creature, damage_type]
    outputs: [{result: {name: Response, type: Response}}]
    terms:
      resists: {name: You are resistant, negative: You are not resistant, type: bool}
      vulnerable: {name: You are vulnerable, negative: You are not vulnerable, type: bool}
    steps:
      - immune: damage_type in creature.immune
      - resists: damage_type in creature.resistant
      - vulnerable: damage_type in creature.vulnerable
      - {id: conditions, do: apply_effects(creature.in_force)}
      - id: choose
        cases:
          - {when: immune, then: [result: Response.immune]}
          - {when: resists and vulnerable, then: [result: Response.both]}
          - {when: resists, then: [result: Response.resistant]}
          - {when: vulnerable, then: [result: Response.vulnerable]}
          - otherwise: [result: Response.normal]
    examples:
      - {given: {creature: {vulnerable: [fire], conditions: [petrified]}, damage_type: fire}, expect: both, hidden: true}
      - {given: {creature: {conditions: [petrified]}, damage_type: poison}, expect: immune, hidden: true}

  suffer_damage:
    name: Suffering damage
    ruling: >-
      Damage that temporary hit points absorb in full costs no death save, and only what gets past them counts toward
      dying outright. A blow that knocks out never kills outright.
    inputs:
      - creature
      - amount: {name: Damage rolled, type: int, min: 0}
      - damage_type
      - critical: {default: false}
      - knock_out: {default: false}
    updates: [creature]
    outputs: [dealt]
    terms:
      through: {name: Unabsorbed damage, type: int}
      wound: {name: Wound}
    steps:
      - id: resist
        dealt: damage_taken(amount, response_to(creature, damage_type))
      - id: absorb
        through: dealt - creature.temporary
      - creature.temporary -= dealt
      - when: through <= 0 or creature.dead
        then: [stop]
      - id: wound
        wound: take_damage(creature.hit_points, creature.current_maximum, through)
      - id: fall
        cases:
          - when: knock_out and creature.hit_points > 0 and wound.hit_points == 0
            then: [creature.stable: true]
          - when: wound.dies
            then: [creature.killed: true, creature.stable: false]
          - when: creature.hit_points == 0
            then:
              - creature.stable: false
              - creature.failures += 2 if critical else 1
      - creature.hit_points: wound.hit_points
    examples:
      - text: A warded cleric is caught in a blaze.
        given:
          creature: {name: Ada, maximum: 20, hit_points: 20, temporary: 5, resistant: [fire]}
          amount: 17
          damage_type: fire
        expect: {dealt: 8, creature.temporary: 0, creature.hit_points: 17}
      - given: {creature: {maximum: 12, hit_points: 6}, amount: 18, damage_type: cold}
        expect: {creature.dead: true}
        hidden: true
      - given: {creature: {maximum: 12, hit_points: 6}, amount: 17, damage_type: cold}
        expect: {creature.dying: true, creature.failures: 0}
        hidden: true
      - given: {creature: {hit_points: 0, stable: true}, amount: 1, damage_type: cold, critical: true}
        expect: {creature.dying: true, creature.failures: 2}
        hidden: true
      - {given: {creature: {monster: true}, amount: 4, damage_type: cold}, expect: {creature.dead: true}, hidden: true}
      - given: {creature: {monster: true}, amount: 40, damage_type: slashing, knock_out: true}
        expect: {creature.dead: false, creature.stable: true}
        hidden: true

  gain_temporary:
    name: Temporary hit points
    text: They never add up, and do not wake a creature that is at 0 hit points.
    ruling: A creature may keep the old ones or take the new. Here it has whichever are more.
    inputs: [creature, {amount: {name: Amount, type: int, min: 0}}]
    updates: [creature]
    steps:
      - id: keep_more
        creature.temporary: max(creature.temporary, amount)
    examples:
      - {given: {creature: {temporary: 10}, amount: 12}, expect: {creature.temporary: 12}}
      - {given: {creature: {temporary: 10}, amount: 3}, expect: {creature.temporary: 10}, hidden: true}

  heal:
    name: Healing
    reads: Be healed by {amount}
    inputs: [creature, {amount: {name: Amount, type: int, min: 0}}]
    updates: [creature]
    steps:
      - require: not creature.dead
      - id: wake
        when: creature.hit_points == 0 and amount > 0
        then:
          - clear_death_saves(creature)
          - creature.stable: false
          - gain_condition(creature, Condition.prone)
      - {id: heal, do: creature.hit_points += amount}
    examples:
      - given: {creature: {name: Ada, maximum: 20, hit_points: 0, failures: 2}, amount: 7}
        expect: {creature.hit_points: 7, creature.failures: 0, creature.in_force: [prone]}
      - {given: {creature: {maximum: 20, hit_points: 14}, amount: 8}, expect: {creature.hit_points: 20}, hidden: true}
      - {given: {creature: {hit_points: 0, failures: 3}, amount: 8}, refused: true, hidden: true}

  clear_death_saves:
    name: Clearing death saves
    reads: Rub out all death saves
    hidden: true
    inputs: [creature]
    updates: [creature]
    steps: [creature.successes: 0, creature.failures: 0]

  make_death_save:
    name: One death save
    text: >-
      A dying creature makes one at the start of each of its turns, and dies with {death_save_limit} failures. No ability
      adds to it, but what bears on all saves does.
    inputs:
      - creature
      - bonus: {default: 0}
      - advantage: {default: false}
      - disadvantage: {default: false}
    updates: [creature]
    outputs: [natural]
    steps:
      - require: creature.dying
      - {id: conditions, do: "apply_effects(creature.in_force, levels_of_exhaustion(creature.exhaustion))"}
      - id: roll
        natural: d20_roll(advantage, disadvantage)
      - id: mark
        wakes: mark_death_save(natural, creature.successes, creature.failures, bonus)
      - id: recover
        cases:
          - when: wakes
            then: ["heal(creature, 1)"]
          - when: creature.successes == death_save_limit
            then: [stabilize(creature)]
    examples:
      - given: {creature: {name: Ada, hit_points: 0, successes: 2, failures: 1}}
        dice: [10]
        expect: {creature.stable: true, creature.failures: 0}
      - {given: {creature: {hit_points: 0, failures: 2}}, dice: [1], expect: {creature.dead: true}, hidden: true}
      - {given: {creature: {hit_points: 0, failures: 2}}, dice: [20], expect: {creature.hit_points: 1}, hidden: true}
      # With disadvantage, both dice must show 10 or more: 11 × 11 in 400.
      - {given: {creature: {hit_points: 0, failures: 2, exhaustion: 3}}, odds: {creature.dead: 279/400}, hidden: true}
      - {given: {creature: {}}, refused: true, hidden: true}

  stabilize:
    name: Becoming stable
    text: A stable creature stays unconscious, and makes no death saves until it is hurt again.
    inputs: [creature]
    updates: [creature]
    steps:
      - require: creature.dying
      - creature.stable: true
      - clear_death_saves(creature)
    examples:
      - {given: {creature: {hit_points: 0, failures: 2}}, expect: {creature.dying: false, creature.failures: 0}, hidden: true}

  first_aid:
    name: First aid
    text: It takes an action.
    inputs:
      - helper: {like: creature, name: Helper}
      - creature: {name: Patient}
      - advantage: {default: false}
      - disadvantage: {default: false}
      - fear_in_sight: {default: true}
    updates: [creature]
    outputs: [success]
    steps:
      - require: helper.can_act
      - require: creature.dying
      - id: check
        success: >-
          make_check(helper, Difficulty.easy.dc, Skill.medicine, advantage=advantage, disadvantage=disadvantage,
                     fear_in_sight=fear_in_sight).success
      - when: success
        then: [stabilize(creature)]
    examples:
      - {given: {helper: {skills: {medicine: proficient}}, creature: {hit_points: 0}}, odds: {creature.stable: 13/20}, hidden: true}

  come_round:
    name: Coming round
    text: A stable creature that nobody heals wakes in time.
    inputs: [creature]
    updates: [creature]
    outputs: [{hours: {name: Time taken, type: int, unit: h}}]
    steps:
      - require: creature.stable
      - hours: d4
      - heal(creature, 1)
    examples:
      - {given: {creature: {hit_points: 0, stable: true}}, dice: [3], expect: {hours: 3, creature.hit_points: 1}, hidden: true}

  long_rest:
    name: Long rest
    text: To be fed, it needs both food and drink.
    ruling: Exhaustion eases first, so hit points return up to the maximum that then holds.
    gap: Hit Dice and spell slots are not kept on the sheet.
    inputs:
      - creature
      - fed: {name: The creature is fed, negative: The creature goes without, type: bool, default: true}
    updates: [creature]
    steps:
      - require: not creature.dead
      - require: creature.hit_points > 0
      - id: ease
        when: fed
        then: [creature.exhaustion -= 1]
      - creature.hit_points: creature.current_maximum
      - creature.temporary: 0
    examples:
      - given: {creature: {name: Ada, maximum: 20, hit_points: 3, exhaustion: 4}}
        expect: {creature.exhaustion: 3, creature.hit_points: 20}
      - given: {creature: {maximum: 20, hit_points: 3, exhaustion: 4}, fed: false}
        expect: {creature.hit_points: 10}
        hidden: true
