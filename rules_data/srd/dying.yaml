# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Wounds and death
text: >-
  A creature fights at full strength until its last hit point is gone. A monster then usually dies. A character falls
  unconscious, and is dying.

terms:
  hit_points: {name: Hit points, type: int, min: 0}
  maximum: {name: Hit point maximum, type: int, min: 1}
  dies: {name: Dies, negative: Lives, type: bool}
  successes: {name: Successes, type: int, min: 0, max: 2}
  failures: {name: Failures, type: int, min: 0, max: 2}
  wakes: {name: Wakes, negative: Still down, type: bool}

rules:
  take_damage:
    name: Taking damage
    text: >-
      Temporary hit points are lost first. Damage taken at 0 hit points also counts as a failed death save, or as two
      if it is from a critical hit.
    inputs: [hit_points, maximum, dealt]
    outputs:
      - hit_points
      - dies: {name: Dies outright}
    steps:
      - id: massive_damage
        dies: dealt - hit_points >= maximum
      - id: lose
        hit_points: max(hit_points - dealt, 0)
    examples:
      - text: A hill giant's rock lands on a wounded scout.
        given: {hit_points: 5, maximum: 16, dealt: 21}
        expect: {hit_points: 0, dies: true}
      - {given: {hit_points: 5, maximum: 16, dealt: 20}, expect: {hit_points: 0, dies: false}, hidden: true}

  death_save_dc: {name: Death save DC, value: 10}
  death_save_limit:
    name: Death save limit
    text: Death saves go on until there are {death_save_limit} successes, or as many failures.
    value: 3

  mark_death_save:
    name: Marking a death save
    reads: Mark {natural} as a death save
    inputs:
      - natural
      - passed: {name: Death save successes, type: int, min: 0}
      - failed: {name: Death save failures, type: int, min: 0}
      - bonus: {default: 0}
    updates: [passed, failed]
    outputs: [{wakes: {default: false}}]
    steps:
      - id: read
        cases:
          - when: natural == 20
            then: [wakes: true]
          - when: natural == 1
            then: [failed += 2]
          - when: natural + bonus >= death_save_dc
            then: [passed += 1]
          - otherwise: [failed += 1]
    examples:
      - {given: {natural: 9, passed: 0, failed: 0, bonus: 1}, expect: {passed: 1, failed: 0}, hidden: true}
      - {given: {natural: 1, passed: 0, failed: 0, bonus: 9}, expect: {passed: 0, failed: 2}, hidden: true}

  death_saves:
    name: Death saves
    text: >-
      A dying character rolls at the start of each turn. Any healing ends the rolls, and so does first aid: an action,
      and a Medicine check against {Difficulty.easy.dc}. One who wakes has 1 hit point. Any other who lives is stable,
      and wakes after d4 hours. To play it a turn at a time, see {make_death_save}.
    screen: true
    inputs:
      - successes: {default: 0}
      - failures: {default: 0}
    outputs:
      - dies
      - wakes: {default: false, by_name: true}
    terms:
      turn: {name: Turn, type: int}
    steps:
      - id: turns
        say: >-
          Roll a d20 each turn. {death_save_dc} or more is a success, and a natural 20 wakes the character at once.
          Anything less is a failure, and a natural 1 is two. Stop at {death_save_limit} of either.
        for: turn
        in: 1..2 * death_save_limit
        while: successes < death_save_limit and failures < death_save_limit and not wakes
        do:
          - id: roll
            natural: d20
          - id: read
            wakes: mark_death_save(natural, successes, failures)
      - id: outcome
        dies: failures >= death_save_limit
    examples:
      - {dice: [12, 4, 1], expect: {dies: true}}
      - {odds: {dies: 3239/8000}}
      - {dice: [1, 20], expect: {dies: false, wakes: true}, hidden: true}
