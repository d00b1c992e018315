# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Checks and saves
text: When an outcome is in doubt, roll a d20, add a bonus, and try to reach a number that the GM or a rule has set.

terms:
  score:
    name: Ability score
    text: How gifted a creature is in one of the six abilities. An ordinary person has 10 or 11.
    type: int
    min: 1
    max: 30
  modifier:
    name: Ability modifier
    text: What an ability score adds to a roll.
    type: int
    signed: true
  bonus: {name: Bonus, type: int, signed: true}
  dc:
    name: Difficulty Class
    abbreviation: DC
    text: The total that a check or a save must reach.
    type: int
  advantage:
    name: Advantage
    text: Roll two d20s and keep the higher. Several sources of it count as one, and any disadvantage cancels it.
    type: bool
  disadvantage:
    name: Disadvantage
    text: Roll two d20s and keep the lower. Several sources of it count as one, and any advantage cancels it.
    type: bool
  natural: {name: Natural roll, text: "The face of the d20 that counts, before any bonus.", type: int}
  total: {name: Total, type: int}
  success: {name: Success, negative: Failure, type: bool}

rules:
  Ability:
    name: Abilities
    rows:
      strength: Strength
      dexterity: Dexterity
      constitution: Constitution
      intelligence: Intelligence
      wisdom: Wisdom
      charisma: Charisma

  ability_modifier:
    name: Ability modifier
    inputs: [score]
    value: floor((score - 10) / 2)
    signed: true
    examples:
      - {given: {score: 15}, expect: 2}
      - {given: {score: 9}, expect: -1, hidden: true}
      - {given: {score: 30}, expect: 10, hidden: true}

  Skill:
    name: Skills
    text: A check of a skill uses its ability, unless the GM finds another more fitting.
    screen: true
    columns: [{ability: {name: Ability, type: Ability}}]
    rows:
      acrobatics:      [Acrobatics,      dexterity]
      animal_handling: [Animal Handling, wisdom]
      arcana:          [Arcana,          intelligence]
      athletics:       [Athletics,       strength]
      deception:       [Deception,       charisma]
      history:         [History,         intelligence]
      insight:         [Insight,         wisdom]
      intimidation:    [Intimidation,    charisma]
      investigation:   [Investigation,   intelligence]
      medicine:        [Medicine,        wisdom]
      nature:          [Nature,          intelligence]
      perception:      [Perception,      wisdom]
      performance:     [Performance,     charisma]
      persuasion:      [Persuasion,      charisma]
      religion:        [Religion,        intelligence]
      sleight_of_hand: [Sleight of Hand, dexterity]
      stealth:         [Stealth,         dexterity]
      survival:        [Survival,        wisdom]

  Training:
    name: Training
    text: The proficiency bonus counts once in a roll, however many features grant it. A few features double it.
    columns: [{multiple: {name: Proficiency multiple, type: int}}]
    rows:
      untrained:  [Untrained,  0]
      proficient: [Proficient, 1]
      expert:     [Expert,     2]

  roll_bonus:
    name: Bonus to a roll
    text: This is the bonus for a check, a save or an attack.
    inputs:
      - score
      - level
      - training: {name: Training, type: Training, default: untrained}
    value: ability_modifier(score) + Level[level].proficiency * training.multiple
    signed: true
    examples:
      - {given: {score: 15, level: 1, training: proficient}, expect: 4}
      - {given: {score: 8, level: 17, training: expert}, expect: 11, hidden: true}

  Difficulty:
    name: Difficulties
    screen: true
    columns: [dc]
    rows:
      very_easy:         [Very easy,         5]
      easy:              [Easy,              10]
      medium:            [Medium,            15]
      hard:              [Hard,              20]
      very_hard:         [Very hard,         25]
      nearly_impossible: [Nearly impossible, 30]

  d20_roll:
    name: d20 roll
    text: Every check, save and attack starts with this roll.
    screen: true
    inputs:
      - advantage: {default: false}
      - disadvantage: {default: false}
    outputs: [{result: {like: natural}}]
    steps:
      - id: roll
        cases:
          - when: advantage and not disadvantage
            then: [{result: 2d20kh1}]
          - when: disadvantage and not advantage
            then: [{result: 2d20kl1}]
          - otherwise: [{result: d20}]
    examples:
      - {given: {disadvantage: true}, dice: [16, 7], expect: 7}
      - {given: {advantage: true}, odds: {result == 20: 39/400}, hidden: true}
      - {given: {advantage: true, disadvantage: true}, dice: [3], expect: 3, hidden: true}

  check:
    name: Ability check
    text: A natural 1 or 20 means nothing special here. A helper who could do the task alone gives advantage.
    inputs:
      - bonus
      - dc
      - advantage: {default: false}
      - disadvantage: {default: false}
    outputs: [success, total]
    steps:
      - id: roll
        total: d20_roll(advantage, disadvantage) + bonus
      - id: compare
        success: total >= dc
    examples:
      - text: A thief tries a stiff lock.
        given: {bonus: 4, dc: Difficulty.medium.dc}
        dice: [11]
        expect: {success: true, total: 15}
      - {given: {bonus: 0, dc: 11, advantage: true}, odds: {success: 3/4}, hidden: true}
    tabulate:
      - name: Chance of success
        show: success
        down: {dc: "[difficulty.dc for difficulty in Difficulty]"}
        across: {bonus: "[0, 2, 4, 6, 8, 10]"}
        screen: true

  saving_throw:
    name: Saving throw
    text: A creature saves to resist a spell, a trap, a poison or the like, which sets the ability and the {dc}.
    inputs:
      - bonus
      - dc
      - advantage: {default: false}
      - disadvantage: {default: false}
    outputs: [success, total]
    steps:
      - id: roll
        total: d20_roll(advantage, disadvantage) + bonus
      - id: compare
        success: total >= dc
    examples:
      - {given: {bonus: 2, dc: 13}, odds: {success: 1/2}, hidden: true}

  passive_score:
    name: Passive score
    text: Use it in place of a roll for what is done constantly, or what the GM wants to settle in secret.
    screen: true
    inputs:
      - bonus
      - advantage: {default: false}
      - disadvantage: {default: false}
    value: 10 + bonus + (5 if advantage else 0) - (5 if disadvantage else 0)
    examples:
      - {given: {bonus: 3, disadvantage: true}, expect: 8}

  contest:
    name: Contest
    text: Two creatures pit their checks against each other. On a tie, things stay as they were.
    inputs:
      - bonus: {name: Your bonus}
      - rival_bonus: {like: bonus, name: Rival's bonus}
    outputs:
      - wins: {name: You win, type: bool}
      - tie: {name: Tie, type: bool}
    terms:
      total: {name: Your total, type: int}
      rival_total: {name: Rival's total, type: int}
    steps:
      - id: roll
        total: d20 + bonus
      - id: rival_roll
        rival_total: d20 + rival_bonus
      - id: compare
        wins: total > rival_total
      - id: tie
        tie: total == rival_total
    examples:
      - {given: {bonus: 0, rival_bonus: 0}, odds: {wins: 19/40, tie: 1/20}, hidden: true}

  group_check:
    name: Group check
    text: When a party stands or falls together, everyone rolls. The party succeeds if half of them or more do.
