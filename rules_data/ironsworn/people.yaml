# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Dealing with people

rules:
  Approach:
    name: Ways to compel
    screen: true
    columns: [stat]
    rows:
      charm: {name: Charm, stat: heart, text: "You soothe, bargain or reason."}
      threat: {name: Threat, stat: iron, text: You frighten or goad.}
      lie: {name: Lie, stat: shadow, text: You deceive or cheat.}

  compel:
    name: Compel
    text: >-
      When you try to bring someone round. On a hit they do it, or tell what they know, though on a weak hit they want
      something back. On a miss they say no, or ask far too much.
    screen: true
    inputs: [hero, {approach: {name: Approach, type: Approach}}, {bonded: {default: false}}]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - adds: 1 if bonded and approach == Approach.charm else 0
      - roll: action_roll(hero, Move.compel, hero.stats[approach.stat], adds)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong, weak:
            - hero.momentum += 1
            - may: Go straight on to Gather Information from them
              usually: false
              then: [hero.next_add += 1]
          miss: [pay_the_price(hero)]
    examples:
      - hidden: true
        given: {hero: {}, approach: charm, bonded: true}
        dice: [2, 4, 4]
        expect: {outcome: strong, hero.momentum: 3}
      - {hidden: true, given: {hero: {}, approach: threat, bonded: true}, dice: [2, 4, 4], expect: {outcome: miss}}

  sojourn:
    name: Sojourn
    text: >-
      When you stay in a community and ask for its help. Each ally chooses too, and companions regain the Health that
      you do from a recovery.
    ruling: >-
      You can clear only a debility that you have. You pick all your comforts first, and make the second roll before you
      take the recovery that it is for.
    inputs: [hero, {bonded: {default: false}}]
    updates: [hero]
    outputs: [outcome, match]
    terms:
      comforts: {name: Comforts}
      recoveries: {name: Recoveries, type: list of Recovery}
    steps:
      - roll: action_roll(hero, Move.sojourn, hero.stats.heart, 1 if bonded else 0)
      - outcome: roll.outcome
      - match: roll.match
      - when: outcome == Outcome.miss
        then: [pay_the_price(hero), stop]
      - comforts: 2 if outcome == Outcome.strong else 1
      - when: bonded
        then: [comforts += 1]
      - recoveries: []
      - count: comforts
        choose:
          mend:
            name: Have your wounds dressed
            when: Debility.wounded in hero.debilities
            usually: true
            then: [hero.debilities -= Debility.wounded, hero.health += 1]
          hearten:
            name: Take heart
            when: Debility.shaken in hero.debilities
            usually: true
            then: [hero.debilities -= Debility.shaken, hero.spirit += 1]
          equip:
            name: Replace your gear
            when: Debility.unprepared in hero.debilities
            usually: true
            then: [hero.debilities -= Debility.unprepared, hero.supply += 1]
          rest: {name: Rest, usually: hero.health <= 3, then: [recoveries += Recovery.health]}
          company: {name: Keep company, usually: hero.spirit <= 3, then: [recoveries += Recovery.spirit]}
          stores: {name: Stock up, usually: hero.supply <= 3, then: [recoveries += Recovery.supply]}
          plan: {name: Make plans, usually: true, then: [recoveries += Recovery.momentum]}
          quest: {name: "Offer help, and Swear an Iron Vow as your next move", then: [hero.next_add += 1]}
      - may: Focus on one recovery
        when: count(recoveries) > 0
        usually: false
        then:
          - choose: focus
            from: recoveries
            usually: recoveries[1]
          - recoveries -= focus
          - on: action_roll(hero, Move.sojourn, hero.stats.heart, 1 if bonded else 0).outcome
            cases:
              strong: ["recover(hero, focus, 4)"]
              weak: ["recover(hero, focus, 3)"]
      - for: recovery
        in: recoveries
        do:
          - recover(hero, recovery, 2)
    examples:
      - hidden: true
        given: {hero: {health: 0, spirit: 1, debilities: [wounded]}, bonded: true}
        dice: [4, 3, 6, 2, 4, 9]
        choices: [[mend, rest, company], true, health]
        expect: {hero.health: 4, hero.spirit: 3, hero.debilities: []}
      # A miss on the second roll loses the recovery.
      - hidden: true
        given: {hero: {spirit: 1}}
        dice: [4, 3, 6, 1, 8, 9]
        choices: [company, true]
        expect: {hero.spirit: 1}

  Recovery:
    name: Recoveries
    rows: {health: Health, spirit: Spirit, supply: Supply, momentum: Momentum}

  recover:
    name: Recovering
    inputs: [hero, {recovery: {name: Recovery, type: Recovery}}, amount]
    updates: [hero]
    reads: Recover {amount} of {recovery}
    steps:
      - on: recovery
        cases:
          health: ["regain_health(hero, amount)"]
          spirit: ["regain_spirit(hero, amount)"]
          supply: ["regain_supply(hero, amount)"]
          momentum: [hero.momentum += amount]

  forge_a_bond:
    name: Forge a Bond
    text: >-
      When you have shared time, hardship or sacrifice with a person or a community. On a weak hit they first ask a
      deed or a vow of you, and on a miss they turn you away. Each bond is one tick on your Bonds.
    inputs: [hero, {vow_kept: {name: Vow just fulfilled for them, type: bool, default: false}}]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.forge_a_bond, hero.stats.heart, may_reroll=vow_kept)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - hero.bonds += 1
            - choose:
                spirit: {name: Take comfort, usually: hero.spirit <= 3, then: ["regain_spirit(hero, 1)"]}
                momentum: {name: Take courage, usually: true, then: [hero.momentum += 2]}
          weak:
            - choose:
                agree: {name: Do what they ask, usually: true, then: [hero.bonds += 1]}
                refuse: {name: Refuse or fail, then: [pay_the_price(hero)]}
          miss: [pay_the_price(hero)]
    examples:
      # The 3 and the action die are kept, and the 9 becomes a 2.
      - hidden: true
        given: {hero: {}, vow_kept: true}
        dice: [4, 9, 3, 2]
        expect: {outcome: strong, hero.bonds: 1, hero.momentum: 4}

  test_your_bond:
    name: Test Your Bond
    text: When a quarrel, a betrayal or ill luck strains a bond. On a weak hit they want a deed or a vow as proof.
    ruling: A bond that is cleared takes its tick with it.
    inputs: [hero]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.test_your_bond, hero.stats.heart)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - choose:
                spirit: {name: Take comfort, usually: hero.spirit <= 3, then: ["regain_spirit(hero, 1)"]}
                momentum: {name: Take courage, usually: true, then: [hero.momentum += 2]}
          weak:
            - choose:
                agree: {name: Prove yourself, usually: true}
                refuse: {name: Refuse or fail, then: [hero.bonds -= 1, pay_the_price(hero)]}
          miss: [hero.bonds -= 1, pay_the_price(hero)]
    examples:
      - {hidden: true, given: {hero: {bonds: 3}}, dice: [1, 5, 6], expect: {hero.bonds: 2}}

  aid_your_ally:
    name: Aid Your Ally
    text: >-
      When you {secure_an_advantage} for an ally's sake, they may have what a hit gives in your place. In a fight, a
      strong hit gives the initiative to you both.
    gap: The steps follow one hero. Mark an ally's sheet yourself.

  write_your_epilogue:
    name: Write Your Epilogue
    text: >-
      When you lay down your iron for good, name a hope and a fear. A strong hit brings the hope, and a miss the fear.
      A weak hit brings a life that you never looked for.
    inputs: [hero]
    outputs: [outcome, match]
    steps:
      - roll: progress_roll(floor(hero.bonds / 4))
      - outcome: roll.outcome
      - match: roll.match
    examples:
      - {hidden: true, given: {hero: {bonds: 15}}, dice: [2, 3], expect: {outcome: weak}}
