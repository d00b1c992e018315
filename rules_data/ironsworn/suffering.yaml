# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Suffering

terms:
  stress: {name: Stress, type: int, min: 0}
  excess: {name: Excess, type: int, min: 0, text: The part of a loss that a track is too low to take.}
  survives: {name: Survival, negative: The end, type: bool}

rules:
  pay_the_price:
    name: Pay the Price
    text: >-
      When a move goes against you. Let the likeliest bad thing happen, or {ask_the_oracle} which of two it is, or roll
      on {price}. Then take the cost that fits. Its Severity is your foe's Harm, or 1 if nothing says otherwise.
      With no GM, you decide.
    gap: What goes wrong, and how badly, is for the table to say. The five costs are the usual ways to put it on the sheet.
    screen: true
    inputs: [hero, {severity: {name: Severity, type: int, min: 1, max: 5, default: 1}}]
    updates: [hero]
    reads: Pay the Price
    steps:
      - who: the GM
        choose:
          story: {name: Only the story turns against you, usually: not hero.in_fight}
          harm: {name: You are hurt, usually: hero.in_fight, then: ["endure_harm(hero, severity)"]}
          stress: {name: You are dismayed, then: ["endure_stress(hero, severity)"]}
          supply: {name: You lose goods, then: ["lose_supply(hero, severity)"]}
          momentum: {name: You lose ground, then: ["lose_momentum(hero, severity)"]}

  endure_harm:
    name: Endure Harm
    text: When your body is hurt. A foe deals the Harm of its rank.
    screen: true
    inputs: [hero, harm]
    updates: [hero]
    outputs: [outcome, match]
    reads: Endure Harm ({harm})
    steps:
      - excess: harm - hero.health
      - hero.health -= harm
      - when: excess > 0
        then: ["lose_momentum(hero, excess)"]
      - roll: action_roll(hero, Move.endure_harm, max(hero.health, hero.stats.iron))
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - choose:
                rally:
                  name: Shrug it off
                  when: hero.health > 0
                  usually: hero.health <= 2
                  then: ["lose_momentum(hero, 1)", "regain_health(hero, 1)"]
                embrace: {name: Let it drive you, usually: true, then: [hero.momentum += 1]}
          miss:
            - lose_momentum(hero, 1)
            - when: hero.health == 0
              then:
                - choose:
                    wounded:
                      name: Bear a wound
                      when: Debility.wounded not in hero.debilities
                      usually: true
                      then: [hero.debilities += Debility.wounded]
                    maimed:
                      name: Bear it for life
                      when: Debility.maimed not in hero.debilities
                      then: [hero.debilities += Debility.maimed]
                    risk: {name: Trust to fate, then: [{hero.injury: roll(Injury)}]}
    examples:
      - text: The blow is 2 more than Kira's Health can take, and the miss costs her 1 more Momentum.
        given: {hero: {health: 1}, harm: 3}
        dice: [2, 9, 6]
        choices: [wounded]
        expect: {hero.health: 0, hero.momentum: -1, hero.debilities: [wounded]}
      - hidden: true
        given: {hero: {health: 1}, harm: 1}
        dice: [2, 9, 6, 20]
        choices: [risk]
        expect: {hero.injury: dying}
      - hidden: true
        given: {hero: {in_fight: true, assets: [ironclad], debilities: [encumbered]}, harm: 2}
        dice: [1, 5, 5]
        expect: {outcome: strong, hero.momentum: 4, hero.initiative: true}

  Injury:
    name: Injuries
    gap: The row is noted on your sheet. Make any move that it calls for yourself.
    screen: true
    roll: d100
    rows:
      mortal: {range: 1-10, name: Mortal wound, text: "{face_death} now."}
      dying: {range: 11-20, name: Dying, text: "Unless you are healed in an hour or two, {face_death}."}
      senseless: {range: 21-35, name: Senseless, text: "You wake in an hour or two. If a merciless foe has you, {face_death}."}
      reeling: {range: 36-50, name: Reeling, text: "Rest a few minutes, or roll here again before any hard effort."}
      battered: {range: 51-100, name: Battered, text: You keep your feet.}

  endure_stress:
    name: Endure Stress
    text: When fear, grief or horror strikes you. A foe deals stress equal to the Harm of its rank.
    screen: true
    inputs: [hero, stress]
    updates: [hero]
    outputs: [outcome, match]
    reads: Endure Stress ({stress})
    steps:
      - excess: stress - hero.spirit
      - hero.spirit -= stress
      - when: excess > 0
        then: ["lose_momentum(hero, excess)"]
      - roll: action_roll(hero, Move.endure_stress, max(hero.spirit, hero.stats.heart))
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - choose:
                rally:
                  name: Shrug it off
                  when: hero.spirit > 0
                  usually: hero.spirit <= 2
                  then: ["lose_momentum(hero, 1)", "regain_spirit(hero, 1)"]
                embrace: {name: Let it drive you, usually: true, then: [hero.momentum += 1]}
          miss:
            - lose_momentum(hero, 1)
            - when: hero.spirit == 0
              then:
                - choose:
                    shaken:
                      name: Lose your nerve
                      when: Debility.shaken not in hero.debilities
                      usually: true
                      then: [hero.debilities += Debility.shaken]
                    corrupted:
                      name: Bear it for life
                      when: Debility.corrupted not in hero.debilities
                      then: [hero.debilities += Debility.corrupted]
                    risk: {name: Trust to fate, then: [{hero.despair: roll(Despair)}]}
    examples:
      - hidden: true
        given: {hero: {spirit: 3}, stress: 2}
        dice: [5, 1, 6]
        expect: {hero.spirit: 2, hero.momentum: 1}

  Despair:
    name: Despair
    gap: The row is noted on your sheet. Make any move that it calls for yourself.
    screen: true
    roll: d100
    rows:
      overwhelmed: {range: 1-10, name: Overwhelmed, text: "{face_desolation} now."}
      hopeless: {range: 11-25, name: Hopeless, text: "{forsake_your_vow}: the one nearest to this trouble, if you can."}
      driven: {range: 26-50, name: Driven, text: A fear or an urge makes you do what you know is wrong.}
      steadfast: {range: 51-100, name: Steadfast, text: You hold on.}

  face_death:
    name: Face Death
    text: When you stand at death's door. Unless you survive, you are dead.
    inputs: [hero]
    updates: [hero]
    outputs: [outcome, match, {survives: {default: false}}]
    steps:
      - hero.injury: none
      - roll: action_roll(hero, Move.face_death, hero.stats.heart)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong: [{survives: true}]
          weak:
            - choose:
                sacrifice: {name: Die nobly}
                quest:
                  name: Take on a quest for death
                  usually: true
                  then:
                    - choose: rank
                      from: [Rank.formidable, Rank.extreme]
                      usually: Rank.formidable
                    - on: swear_an_iron_vow(hero, Track(rank=rank)).outcome
                      cases:
                        strong, weak:
                          - survives: true
                          - hero.debilities += Debility.cursed
    examples:
      - hidden: true
        given: {hero: {}}
        dice: [3, 2, 9, 3, 2, 9]
        expect: {survives: true, hero.debilities: [cursed]}
      - {hidden: true, given: {hero: {}}, dice: [3, 2, 9, 1, 8, 9], expect: {survives: false}}

  face_desolation:
    name: Face Desolation
    text: When your mind is about to break. Unless you survive, you are lost for good.
    inputs: [hero]
    updates: [hero]
    outputs: [outcome, match, {survives: {default: false}}]
    steps:
      - hero.despair: none
      - roll: action_roll(hero, Move.face_desolation, hero.stats.heart)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong: [{survives: true}]
          weak:
            - choose:
                sacrifice: {name: "Break, after one last noble deed"}
                quest:
                  name: "Foresee a horror, and vow to avert it"
                  usually: true
                  then:
                    - choose: rank
                      from: [Rank.formidable, Rank.extreme]
                      usually: Rank.formidable
                    - on: swear_an_iron_vow(hero, Track(rank=rank)).outcome
                      cases:
                        strong, weak:
                          - survives: true
                          - hero.debilities += Debility.tormented
    examples:
      - hidden: true
        given: {hero: {}}
        dice: [3, 2, 9, 3, 2, 9]
        expect: {survives: true, hero.debilities: [tormented]}

  lose_supply:
    name: Out of Supply
    text: Whenever you lose Supply.
    ruling: The part of a loss that takes you below 0 is paid in other ways at once. Health or Spirit paid so calls for no roll.
    inputs: [hero, amount]
    updates: [hero]
    reads: Lose {amount} Supply
    steps:
      - excess: amount - hero.supply
      - hero.supply -= amount
      - when: hero.supply == 0
        then: [hero.debilities += Debility.unprepared]
      - for: point
        in: 1..excess
        do:
          - choose:
              momentum: {name: Fall behind, usually: true, then: ["lose_momentum(hero, 1)"]}
              health: {name: Go hungry, when: hero.health > 0, then: [hero.health -= 1]}
              spirit: {name: Lose heart, when: hero.spirit > 0, then: [hero.spirit -= 1]}
    examples:
      - hidden: true
        given: {hero: {supply: 1}, amount: 3}
        choices: [health, momentum]
        expect: {hero.supply: 0, hero.debilities: [unprepared], hero.health: 4, hero.momentum: 1}

  lose_momentum:
    name: Losing Momentum
    inputs: [hero, amount]
    updates: [hero]
    reads: Lose {amount} Momentum
    steps:
      - excess: amount - (hero.momentum + 6)
      - hero.momentum -= amount
      - when: excess > 0
        then: ["face_a_setback(hero, excess)"]
    examples:
      - {hidden: true, given: {hero: {momentum: -5}, amount: 3}, expect: {hero.momentum: -6, hero.spirit: 3}}

  face_a_setback:
    name: Face a Setback
    text: When you must lose Momentum that would take you below −6.
    ruling: Health or Spirit paid here calls for no roll.
    gap: For a journey or a fight, rub out the ticks yourself, just as for a vow.
    inputs: [hero, excess]
    updates: [hero]
    reads: Face a Setback for {excess}
    steps:
      - choose:
          pay:
            name: Pay in other ways
            when: hero.health + hero.spirit + hero.supply >= excess
            usually: true
            then:
              - for: point
                in: 1..excess
                do:
                  - choose:
                      spirit: {name: Lose heart, when: hero.spirit > 0, usually: true, then: [hero.spirit -= 1]}
                      health: {name: Wear yourself out, when: hero.health > 0, then: [hero.health -= 1]}
                      supply:
                        name: Use up stores
                        when: hero.supply > 0
                        then:
                          - hero.supply -= 1
                          - when: hero.supply == 0
                            then: [hero.debilities += Debility.unprepared]
          vow:
            name: Lose ground on a vow
            when: count(hero.vows) > 0
            then:
              - choose: which
                from: 1..count(hero.vows)
                usually: 1
              - hero.vows[which].ticks -= excess * hero.vows[which].rank.ticks_per_mark
          other: {name: "Lose ground on a journey or a fight, in the same way"}
    examples:
      - hidden: true
        given: {hero: {vows: [{rank: formidable, ticks: 20}]}, excess: 2}
        choices: [vow]
        expect: {hero.vows: [{rank: formidable, ticks: 12}]}
