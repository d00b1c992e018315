# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: The action roll

terms:
  move: {name: Move, type: Move}
  rating: {name: Rating, type: int, min: 0, max: 5, text: The stat or track that a move rolls with.}
  adds: {name: Adds, type: int, signed: true, text: What a move or an asset adds to an action roll.}
  action_die: {name: Action die, type: int}
  challenge_dice: {name: Challenge dice, type: list of int}
  score: {name: Score, type: int}
  outcome: {name: Outcome, type: Outcome}
  match:
    name: Match
    negative: No match
    type: bool
    text: Both challenge dice show one number. On a hit it brings a lucky turn, and on a miss it makes things far worse.
  roll: {name: Roll}
  extra_harm: {name: Extra harm, type: int, text: What your assets add to the harm of a blow that hits.}
  hit_momentum: {name: Momentum on a hit, type: int}
  may_reroll: {name: Reroll allowed, negative: No reroll, type: bool}

rules:
  Outcome:
    name: Outcomes
    text: A score beats a challenge die only if it is higher. A hit is either kind, strong or weak.
    screen: true
    by: {beaten: {name: Challenge dice beaten, type: int, min: 0, max: 2}}
    rows:
      miss: {name: Miss, range: 0, text: "You fail, or it costs you dearly."}
      weak: {name: Weak hit, range: 1, text: "You succeed, in part or at a cost."}
      strong: {name: Strong hit, range: 2, text: "You succeed, and are in control."}

  action_roll:
    name: Action roll
    text: Most moves call for this roll. A {match} brings a twist, for good on a hit and for ill on a miss.
    ruling: >-
      Burning momentum is offered only when it would better the outcome, and it does not undo a match. An add that is
      promised for your next move is kept as Next add, and goes to your next action roll.
    screen: true
    inputs: [hero, move, rating, {adds: {default: 0}}, {may_reroll: {default: false}}]
    updates: [hero]
    outputs: [outcome, match, {extra_harm: {default: 0}}]
    reads: Make an action roll for {move} with {rating}
    steps:
      - adds += hero.next_add
      - hero.next_add: 0
      - hit_momentum: 0
      - {id: rolling, do: apply_effects(hero.assets)}
      - action_die: d6
      - challenge_dice: faces(2d10)
      - when: may_reroll
        then:
          - reroll_dice(action_die, challenge_dice)
      - id: cancel
        when: hero.momentum == -action_die
        then:
          - action_die: 0
      - score: min(action_die + rating + adds, 10)
      - outcome: Outcome[count(die for die in challenge_dice if die < score)]
      - match: challenge_dice[1] == challenge_dice[2]
      - id: burn
        may: Burn momentum
        when: any(score <= die < hero.momentum for die in challenge_dice)
        usually: outcome == Outcome.miss
        then:
          - outcome: Outcome[count(die for die in challenge_dice if die < hero.momentum)]
          - hero.momentum: hero.momentum_reset
          - {id: burning, do: apply_effects(hero.assets)}
      - when: outcome != Outcome.miss
        then: [hero.momentum += hit_momentum]
      - when: hero.in_fight
        then:
          - hero.initiative: outcome == Outcome.strong
    examples:
      - text: A score of 6 beats neither die, but Kira's Momentum of 8 beats the 7.
        given: {hero: {momentum: 8}, move: face_danger, rating: 2}
        dice: [4, 9, 7]
        choices: [true]
        expect: {outcome: weak, hero.momentum: 2}
      # 6 + 4 + 2 counts as 10, which does not beat a 10.
      - hidden: true
        given: {hero: {}, move: face_danger, rating: 4, adds: 2}
        dice: [6, 10, 10]
        expect: {outcome: miss, match: true}
      # Momentum −4 cancels the 4, which leaves a score of 3.
      - hidden: true
        given: {hero: {momentum: -4}, move: face_danger, rating: 3}
        dice: [4, 2, 3]
        expect: {outcome: weak}
      # Two debilities make the reset 0.
      - hidden: true
        given: {hero: {momentum: 8, debilities: [shaken, maimed]}, move: face_danger, rating: 1}
        dice: [1, 7, 7]
        expect: {outcome: strong, match: true, hero.momentum: 0}
      - hidden: true
        given: {hero: {next_add: 1}, move: face_danger, rating: 1}
        dice: [3, 4, 4]
        expect: {outcome: strong, hero.next_add: 0}
      # Scores of 3 to 8 beat both dice in 4 + 9 + 16 + 25 + 36 + 49 = 139 of 600 cases.
      - hidden: true
        given: {hero: {}, move: face_danger, rating: 2}
        odds: {outcome == Outcome.strong: 139/600, match: 1/10}
    tabulate:
      - name: Chances of an action roll, without Momentum
        show: outcome
        down: {rating: 0..5}
        given: {hero: {momentum: 0}, move: face_danger}

  reroll_dice:
    name: Rerolling
    text: When you may reroll any dice, pick them all before you throw. The new faces stand.
    inputs: [action_die, challenge_dice]
    updates: [action_die, challenge_dice]
    reads: Reroll any of the dice
    terms:
      kept: {name: Dice kept}
    steps:
      - choose: kept
        from: challenge_dice
        count: 0..2
        usually: "[die for die in challenge_dice if die <= 5]"
      - may: Reroll the action die
        usually: action_die <= 3
        then:
          - action_die: d6
      - challenge_dice: kept + faces((2 - count(kept))d10)

  Move:
    name: Moves that use an action roll
    rows:
      face_danger: Face Danger
      secure_an_advantage: Secure an Advantage
      gather_information: Gather Information
      heal: Heal
      resupply: Resupply
      make_camp: Make Camp
      undertake_a_journey: Undertake a Journey
      compel: Compel
      sojourn: Sojourn
      forge_a_bond: Forge a Bond
      test_your_bond: Test Your Bond
      enter_the_fray: Enter the Fray
      strike: Strike
      clash: Clash
      battle: Battle
      endure_harm: Endure Harm
      endure_stress: Endure Stress
      face_death: Face Death
      face_desolation: Face Desolation
      swear_an_iron_vow: Swear an Iron Vow
