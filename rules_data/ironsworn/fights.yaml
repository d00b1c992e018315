# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Fights
text: >-
  Give each foe, or each pack, a rank and a progress track. A foe never rolls: it hurts you when you {pay_the_price}.
  In a fight, a strong hit on any action roll gives you the initiative, and any other outcome loses it.

terms:
  foe: {name: Foe, type: Track}
  harm: {name: Harm, type: int, min: 0}
  at_range: {name: At range, negative: Up close, type: bool}

rules:
  Weapon:
    name: Weapons
    screen: true
    columns: [harm]
    rows:
      simple: {name: Simple, harm: 1, text: "Fists, a staff, or whatever comes to hand."}
      deadly: {name: Deadly, harm: 2, text: "A sword, an axe, a spear or a bow."}

  Foe:
    name: Some foes
    text: Judge any other foe against these, or roll for {random_rank}.
    provisional: These foes are made up for this book, and are not from the published game.
    columns: [rank]
    rows:
      cutpurse: [Cutpurse, troublesome]
      feral_dog: [Feral dog, troublesome]
      hired_spear: [Hired spear, dangerous]
      fen_cat: [Fen cat, dangerous]
      clan_champion: [Clan champion, formidable]
      barrow_guard: [Barrow guard, formidable]
      ice_serpent: [Ice serpent, extreme]
      drowned_king: [Drowned king, epic]

  meet_foe:
    name: A new foe
    inputs: [{kind: {name: Kind of foe, type: Foe}}]
    value: Track(name=kind.name, rank=kind.rank)

  inflict_harm:
    name: Inflicting harm
    screen: true
    inputs: [foe, harm]
    updates: [foe]
    reads: Inflict {harm} on {foe}
    steps:
      - foe.ticks += harm * foe.rank.ticks_per_mark

  Opening:
    name: How a fight opens
    screen: true
    columns: [stat]
    rows:
      face_to_face: {name: Face to face, stat: heart}
      by_surprise: {name: You surprise them, stat: shadow}
      ambushed: {name: They ambush you, stat: wits}

  enter_the_fray:
    name: Enter the Fray
    text: When a fight begins.
    screen: true
    inputs: [hero, foe, {opening: {name: Opening, type: Opening, default: face_to_face}}]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - hero.in_fight: true
      - roll: action_roll(hero, Move.enter_the_fray, hero.stats[opening.stat])
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - hero.momentum += 2
            - hero.initiative: true
          weak:
            - choose:
                brace: {name: Find your footing, then: [hero.momentum += 2]}
                seize: {name: Move first, usually: true, then: [{hero.initiative: true}]}
          miss:
            - hero.initiative: false
            - pay_the_price(hero, foe.rank.harm)
    examples:
      - hidden: true
        given: {hero: {}, foe: {rank: dangerous}, opening: ambushed}
        dice: [3, 3, 4]
        choices: [brace]
        expect: {hero.in_fight: true, hero.initiative: false, hero.momentum: 4}

  strike:
    name: Strike
    text: When you have the initiative and attack.
    screen: true
    inputs: [hero, foe, {at_range: {default: false}}]
    updates: [hero, foe]
    outputs: [outcome, match]
    steps:
      - require: hero.initiative
        say: You need the initiative to Strike.
      - roll: action_roll(hero, Move.strike, hero.stats.edge if at_range else hero.stats.iron)
      - outcome: roll.outcome
      - match: roll.match
      - harm: hero.weapon.harm + roll.extra_harm
      - on: outcome
        cases:
          strong: ["inflict_harm(foe, harm + 1)"]
          weak:
            - inflict_harm(foe, harm)
            - hero.initiative: false
          miss:
            - hero.initiative: false
            - pay_the_price(hero, foe.rank.harm)
    examples:
      - text: Kira's sword finds its mark, for 3 harm.
        given: {hero: {initiative: true}, foe: {name: Fen cat, rank: dangerous}}
        dice: [5, 6, 3]
        expect: {outcome: strong, foe.ticks: 24}
      - {hidden: true, given: {hero: {}, foe: {rank: dangerous}}, refused: true}
      - hidden: true
        given: {hero: {initiative: true, momentum: 9, assets: [swordmaster]}, foe: {rank: formidable}}
        dice: [1, 8, 7]
        expect: {outcome: strong, foe.ticks: 20, hero.next_add: 1, hero.momentum: 2}
      - hidden: true
        given: {hero: {initiative: true, weapon: simple}, foe: {rank: epic}, at_range: true}
        dice: [2, 4, 9]
        expect: {foe.ticks: 1, hero.initiative: false}

  clash:
    name: Clash
    text: When your foe has the initiative and you fight back.
    screen: true
    inputs: [hero, foe, {at_range: {default: false}}]
    updates: [hero, foe]
    outputs: [outcome, match]
    steps:
      - require: not hero.initiative
        say: You can Clash only while your foe has the initiative.
      - roll: action_roll(hero, Move.clash, hero.stats.edge if at_range else hero.stats.iron)
      - outcome: roll.outcome
      - match: roll.match
      - harm: hero.weapon.harm + roll.extra_harm
      - on: outcome
        cases:
          strong:
            - hero.initiative: true
            - choose:
                brace: {name: Find your footing, then: [hero.momentum += 1]}
                press: {name: Hit harder, usually: true, then: [harm += 1]}
            - inflict_harm(foe, harm)
          weak:
            - inflict_harm(foe, harm)
            - pay_the_price(hero, foe.rank.harm)
          miss: ["pay_the_price(hero, foe.rank.harm)"]
    examples:
      # A weak hit, and then 3 harm, endured with a weak hit.
      - hidden: true
        given: {hero: {in_fight: true}, foe: {rank: formidable}}
        dice: [3, 4, 8, 3, 4, 8]
        expect: {foe.ticks: 8, hero.health: 2, hero.initiative: false}

  turn_the_tide:
    name: Turn the Tide
    text: >-
      Once in a fight, you may stake everything: take the initiative, and make a move that uses an {action_roll}, with 1
      added. On a hit, gain 1 Momentum as well. On a miss, {pay_the_price}, and make it dire.
    gap: This move has no steps. Mark Initiative, Next add and Momentum on the sheet yourself.

  end_the_fight:
    name: End the Fight
    text: >-
      When you have just scored a strong hit with a move meant to finish it. On a hit the foe is dead, down, fled or
      at your mercy. On a miss you are beaten.
    ruling: >-
      Having the initiative stands for the strong hit that must come first. Harm or stress from a weak hit goes by the
      foe's rank. An add that you were promised for your next move is lost.
    gap: The steps end the whole fight. If other foes still stand, mark In a fight again.
    screen: true
    inputs: [hero, foe]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - require: hero.initiative
        say: You need the initiative to End the Fight.
      - hero.next_add: 0
      - roll: progress_roll(foe.progress)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          weak:
            - choose:
                wound: {name: A wound proves deep, then: ["endure_harm(hero, foe.rank.harm)"]}
                shock: {name: It shakes you, then: ["endure_stress(hero, foe.rank.harm)"]}
                danger: {name: "A danger appears, or grows", usually: true}
                loss: {name: Something or someone dear suffers}
                goal: {name: A goal slips away}
                grudge: {name: Someone will want revenge}
          miss: ["pay_the_price(hero, foe.rank.harm)"]
      - hero.in_fight: false
      - hero.initiative: false
    examples:
      - hidden: true
        given: {hero: {in_fight: true, initiative: true}, foe: {rank: dangerous, ticks: 32}}
        dice: [7, 2]
        expect: {outcome: strong, hero.in_fight: false}

  battle:
    name: Battle
    text: >-
      When you settle a whole fight in one roll: with Edge for range and speed, Heart for courage and friends, Iron for
      force, Shadow for tricks or Wits for tactics. On a hit you win what you fought for, and on a miss it is lost.
    inputs: [hero, foe, stat]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.battle, hero.stats[stat])
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong: [hero.momentum += 2]
          weak, miss: ["pay_the_price(hero, foe.rank.harm)"]
    examples:
      - hidden: true
        given: {hero: {}, foe: {rank: dangerous}, stat: edge}
        dice: [4, 6, 1]
        expect: {hero.momentum: 4}
