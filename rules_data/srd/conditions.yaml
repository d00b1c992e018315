# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Conditions
text: A condition lasts as long as its cause says. Having it from two causes makes it no worse.

terms:
  exhaustion: {name: Exhaustion level, type: int, min: 0, max: fatal_exhaustion}
  speed: {name: Speed, type: int, min: 0, unit: ft}
  conditions: {name: Conditions, type: list of Condition}

rules:
  Condition:
    name: Conditions
    screen: true
    ruling: >-
      A petrified creature's immunity to poison covers both the damage and the condition. One that is unconscious counts
      as prone, so from afar the advantage against it is cancelled.
    rows:
      blinded:
        name: Blinded
        text: >-
          Fails any check that needs sight. It attacks with disadvantage, and is attacked with advantage.
        effects:
          make_check: [{when: needs_sight, then: [fails: true]}]
          make_attack.attacking: [disadvantage: true]
          make_attack.defending: [advantage: true]
      charmed:
        name: Charmed
        text: >-
          Will not attack or harm its charmer, who has advantage on social checks with it.
        effects:
          make_attack.attacking:
            - require: not against_charmer
      deafened:
        name: Deafened
        text: >-
          Fails any check that needs hearing.
        effects:
          make_check: [{when: needs_hearing, then: [fails: true]}]
      frightened:
        name: Frightened
        text: >-
          Will not approach what it fears. While that is in sight, it has disadvantage on checks and attacks.
        effects:
          make_check: [{when: fear_in_sight, then: [disadvantage: true]}]
          make_attack.attacking: [{when: fear_in_sight, then: [disadvantage: true]}]
      grappled:
        name: Grappled
        text: >-
          Has a speed of 0, until the grappler is incapacitated or the two are forced apart.
        effects:
          hindered_speed: [speed: 0]
      incapacitated:
        name: Incapacitated
        text: >-
          Has no actions and no reactions.
      invisible:
        name: Invisible
        text: >-
          Is found only by noise, tracks or special senses. It attacks with advantage, and is attacked with
          disadvantage.
        effects:
          make_attack.attacking: [advantage: true]
          make_attack.defending: [disadvantage: true]
      paralyzed:
        name: Paralyzed
        text: >-
          Is incapacitated, motionless and mute, and fails Strength and Dexterity saves. It is attacked with
          advantage, and a hit from within {square} is critical.
        effects:
          conditions_in_force: [conditions += Condition.incapacitated]
          hindered_speed: [speed: 0]
          make_save: [{when: ability in bodily_saves, then: [fails: true]}]
          make_attack.defending: [advantage: true, {when: close, then: [sure_critical: true]}]
      petrified:
        name: Petrified
        text: >-
          Is stone, ten times as heavy, incapacitated and unaware, and fails Strength and Dexterity saves. It is
          attacked with advantage, and resists all damage. Age, poison and disease wait until it is restored, and no
          new poison or disease takes hold.
        effects:
          conditions_in_force: [conditions += Condition.incapacitated, conditions -= Condition.poisoned]
          hindered_speed: [speed: 0]
          make_save: [{when: ability in bodily_saves, then: [fails: true]}]
          make_attack.defending: [advantage: true]
          response_to: [resists: true, {when: damage_type == DamageType.poison, then: [immune: true]}]
          gain_condition: [{when: condition == Condition.poisoned, then: [immune: true]}]
      poisoned:
        name: Poisoned
        text: >-
          Has disadvantage on checks and attacks.
        effects:
          make_check: [disadvantage: true]
          make_attack.attacking: [disadvantage: true]
      prone:
        name: Prone
        text: >-
          Must crawl until it stands up, and attacks with disadvantage. It is attacked with advantage from within {square}, and with disadvantage from farther off.
        effects:
          make_attack.attacking: [disadvantage: true]
          make_attack.defending: [{when: close, then: [advantage: true], otherwise: [disadvantage: true]}]
      restrained:
        name: Restrained
        text: >-
          Has a speed of 0, and disadvantage on attacks and Dexterity saves. It is attacked with advantage.
        effects:
          hindered_speed: [speed: 0]
          make_save: [{when: ability == Ability.dexterity, then: [disadvantage: true]}]
          make_attack.attacking: [disadvantage: true]
          make_attack.defending: [advantage: true]
      stunned:
        name: Stunned
        text: >-
          Is incapacitated, rooted and barely able to speak, and fails Strength and Dexterity saves. It is attacked
          with advantage.
        effects:
          conditions_in_force: [conditions += Condition.incapacitated]
          hindered_speed: [speed: 0]
          make_save: [{when: ability in bodily_saves, then: [fails: true]}]
          make_attack.defending: [advantage: true]
      unconscious:
        name: Unconscious
        text: >-
          Lies prone with empty hands, incapacitated and unaware, and fails Strength and Dexterity saves. It is
          attacked with advantage, and a hit from within {square} is critical.
        effects:
          conditions_in_force: [conditions += Condition.incapacitated, conditions += Condition.prone]
          hindered_speed: [speed: 0]
          make_save: [{when: ability in bodily_saves, then: [fails: true]}]
          make_attack.defending: [advantage: true, {when: close, then: [sure_critical: true]}]

  bodily_saves: {name: Saves that need movement, value: [Ability.strength, Ability.dexterity], hidden: true}

  Exhaustion:
    name: Exhaustion
    text: Each level brings all those below it. A long rest, with food and drink, takes one level away.
    screen: true
    by: exhaustion
    columns:
      - effect: {name: Effect, type: text}
      - speed_share: {name: Share of speed, type: number}
    rows:
      0: {effect: No effect, speed_share: 1}
      1:
        effect: Disadvantage on checks
        speed_share: 1
        effects:
          make_check: [disadvantage: true]
      2: {effect: Half speed, speed_share: 1/2}
      3:
        effect: Disadvantage on attacks and saves
        speed_share: 1/2
        effects:
          make_attack.attacking: [disadvantage: true]
          make_save: [disadvantage: true]
          make_death_save: [disadvantage: true]
      4:
        effect: Half the hit point maximum
        speed_share: 1/2
        effects:
          exhausted_maximum: [maximum: floor(maximum / 2)]
      5: {effect: Cannot move, speed_share: 0}
      6: {effect: Dead, speed_share: 0}

  fatal_exhaustion: {name: Fatal exhaustion, value: 6, hidden: true}

  levels_of_exhaustion:
    name: Levels of exhaustion in force
    reads: each level of exhaustion up to {exhaustion}
    hidden: true
    inputs: [exhaustion]
    value: "[Exhaustion[level] for level in 1..exhaustion]"

  exhausted_speed:
    name: Speed when exhausted
    inputs: [speed, exhaustion]
    value: floor(speed * Exhaustion[exhaustion].speed_share)
    unit: ft
    examples:
      - {given: {speed: 25, exhaustion: 3}, expect: 12}

  exhausted_maximum:
    name: Hit point maximum when exhausted
    ruling: A maximum never falls below 1.
    inputs: [maximum, exhaustion]
    outputs: [{result: {like: maximum, name: Maximum in force}}]
    steps:
      - {id: tire, do: apply_effects(levels_of_exhaustion(exhaustion))}
      - result: max(maximum, 1)
    examples:
      - {given: {maximum: 27, exhaustion: 5}, expect: 13}
      - {given: {maximum: 27, exhaustion: 3}, expect: 27, hidden: true}
      - {given: {maximum: 1, exhaustion: 4}, expect: 1, hidden: true}

  conditions_in_force:
    name: Conditions in force
    text: Some conditions bring others with them, which end when they do.
    inputs: [conditions, hit_points]
    outputs: [{result: {like: conditions, name: Conditions in force}}]
    steps:
      - id: down
        when: hit_points == 0
        then: [conditions += Condition.unconscious]
      - {id: bring, do: apply_effects(conditions)}
      - id: once_each
        say: Each counts once.
        result: "[condition for condition in Condition if condition in conditions]"
    examples:
      - {given: {conditions: [stunned], hit_points: 0}, expect: [incapacitated, prone, stunned, unconscious]}
      - {given: {conditions: [petrified, poisoned], hit_points: 1}, expect: [incapacitated, petrified], hidden: true}

  hindered_speed:
    name: Speed in force
    inputs: [speed, conditions, exhaustion]
    outputs: [{result: {like: speed, name: Speed in force}}]
    steps:
      - {id: hold, do: apply_effects(conditions)}
      - id: tire
        result: exhausted_speed(speed, exhaustion)
    examples:
      - {given: {speed: 30, conditions: [grappled], exhaustion: 0}, expect: 0, hidden: true}
      - {given: {speed: 30, conditions: [poisoned], exhaustion: 2}, expect: 15, hidden: true}
