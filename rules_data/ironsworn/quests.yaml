# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Vows

terms:
  vow: {name: Vow, type: Track}
  which: {name: Vow number, type: int, min: 1, text: "A vow's place on your sheet, from the top."}

rules:
  swear_an_iron_vow:
    name: Swear an Iron Vow
    text: >-
      When you touch iron and swear to a quest. Name it and give it a rank. On a strong hit your first step is plain,
      and on a weak hit you must find it. On a miss, something big bars the way before you start.
    screen: true
    inputs: [hero, vow, {bonded: {default: false}}]
    updates: [hero]
    outputs: [outcome, match]
    reads: Swear an Iron Vow, for {vow}
    steps:
      - hero.vows += vow
      - roll: action_roll(hero, Move.swear_an_iron_vow, hero.stats.heart, 1 if bonded else 0)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong: [hero.momentum += 2]
          weak: [hero.momentum += 1]
          miss:
            - choose:
                persist: {name: Go on regardless, usually: true, then: ["lose_momentum(hero, 2)"]}
                give_up: {name: Give up, then: ["forsake_your_vow(hero, count(hero.vows))"]}
    examples:
      - hidden: true
        given: {hero: {}, vow: {rank: dangerous}}
        dice: [1, 7, 8, 3, 2, 9]
        choices: [give_up]
        expect: {hero.vows: [], hero.spirit: 3}

  reach_a_milestone:
    name: Reach a Milestone
    text: When you take a real step toward a vow, such as a hard journey made, a foe beaten, a riddle solved or an ally won.
    screen: true
    inputs: [hero, {which: {default: 1}}]
    updates: [hero]
    steps:
      - mark_progress(hero.vows[which])
    examples:
      - hidden: true
        given: {hero: {vows: [{rank: epic}, {rank: extreme}]}, which: 2}
        expect: {hero.vows: [{rank: epic, ticks: 0}, {rank: extreme, ticks: 2}]}

  fulfill_your_vow:
    name: Fulfill Your Vow
    text: >-
      When you believe that the quest is done. On a strong hit it is. On a weak hit something is left undone, or was not
      what it seemed. On a miss it all comes apart.
    ruling: A weak hit ends the vow too.
    gap: Clear Cursed or Tormented yourself when you fulfill the vow that it came with.
    screen: true
    inputs: [hero, {which: {default: 1}}]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - vow: hero.vows[which]
      - roll: progress_roll(vow.progress)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - hero.vows -= vow
            - hero.experience += vow.rank.experience
          weak:
            - hero.vows -= vow
            - hero.experience += vow.rank.experience - 1
            - may: Swear a new vow to put it right, as your next move
              usually: false
              then: [hero.next_add += 1]
          miss:
            - choose:
                recommit: {name: Swear it anew, usually: true, then: ["start_over(hero.vows[which])"]}
                give_up: {name: Give up, then: ["forsake_your_vow(hero, which)"]}
    examples:
      - text: Seven boxes beat the 4 but not the 7.
        given: {hero: {vows: [{name: Find my brother, rank: formidable, ticks: 28}]}}
        dice: [7, 4]
        choices: [false]
        expect: {outcome: weak, hero.experience: 2}

  forsake_your_vow:
    name: Forsake Your Vow
    text: >-
      When you abandon a quest, or it can no longer be done. If you share a bond with those to whom you swore,
      {test_your_bond} when you see them again.
    inputs: [hero, {which: {default: 1}}]
    updates: [hero]
    reads: Forsake Your Vow
    steps:
      - vow: hero.vows[which]
      - hero.vows -= vow
      - endure_stress(hero, vow.rank.harm)

  advance:
    name: Advance
    text: When training, a reward or a new friend makes you more than you were. An asset's further ability costs 2 Experience.
    gap: Further abilities are in the published game. Take their cost from the sheet yourself.
    inputs: [hero, {asset: {name: New asset, type: Asset}}]
    updates: [hero]
    steps:
      - require: hero.experience >= 3
        say: A new asset costs 3 Experience.
      - require: asset not in hero.assets
        say: You cannot take an asset twice.
      - hero.experience -= 3
      - hero.assets += asset
    examples:
      - {hidden: true, given: {hero: {experience: 4}, asset: hawk}, expect: {hero.experience: 1, hero.assets: [hawk]}}
      - {hidden: true, given: {hero: {experience: 2}, asset: hawk}, refused: true}
