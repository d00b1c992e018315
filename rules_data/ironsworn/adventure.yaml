# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Adventure moves

terms:
  bonded: {name: Bonded, negative: Not bonded, type: bool, text: You share a bond with the person or community concerned.}
  journey: {name: Journey, type: Track}

rules:
  face_danger:
    name: Face Danger
    text: When you take a risk or meet a sudden threat, with the stat that fits your way of doing it. On a hit you succeed.
    screen: true
    inputs: [hero, stat]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.face_danger, hero.stats[stat])
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong: [hero.momentum += 1]
          weak:
            - choose:
                delay: {name: Lose time or ground, usually: true, then: ["lose_momentum(hero, 1)"]}
                hurt: {name: Get hurt, then: ["endure_harm(hero, 1)"]}
                fright: {name: Lose heart, then: ["endure_stress(hero, 1)"]}
                waste: {name: Use up gear, then: ["lose_supply(hero, 1)"]}
          miss: [pay_the_price(hero)]
    examples:
      - text: Kira leaps a gorge, and makes it, but her pack bursts open.
        given: {hero: {}, stat: edge}
        dice: [3, 8, 5]
        choices: [waste]
        expect: {outcome: weak, hero.supply: 4}
      - hidden: true
        given: {hero: {assets: [sighted, trickster]}, stat: wits}
        dice: [2, 4, 4]
        expect: {outcome: strong, hero.momentum: 4}

  secure_an_advantage:
    name: Secure an Advantage
    text: When you size things up, get ready or look for an edge, with the stat that fits your way of doing it.
    screen: true
    inputs: [hero, stat]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.secure_an_advantage, hero.stats[stat])
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - choose:
                act: {name: Act at once, then: [hero.next_add += 1]}
                prepare: {name: Bide your time, usually: true, then: [hero.momentum += 2]}
          weak: [hero.momentum += 1]
          miss: [pay_the_price(hero)]
    examples:
      - hidden: true
        given: {hero: {}, stat: iron}
        dice: [5, 1, 6]
        choices: [act]
        expect: {hero.next_add: 1, hero.momentum: 2}
      - hidden: true
        given: {hero: {assets: [berserker]}, stat: iron}
        dice: [2, 4, 5]
        expect: {outcome: weak, hero.momentum: 4}

  gather_information:
    name: Gather Information
    text: >-
      When you search, ask around or follow a trail. A strong hit shows you the way forward. What a weak hit turns up
      makes matters harder, and a miss uncovers a threat or a bitter truth.
    screen: true
    inputs: [hero, {bonded: {default: false}}]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.gather_information, hero.stats.wits, 1 if bonded else 0)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong: [hero.momentum += 2]
          weak: [hero.momentum += 1]
          miss: [pay_the_price(hero)]
    examples:
      - hidden: true
        given: {hero: {assets: [hound]}, bonded: true}
        dice: [3, 5, 2]
        expect: {outcome: strong, hero.momentum: 5}

  heal:
    name: Heal
    text: When you tend your own wounds or sickness. To tend someone else, roll with Wits, and the healing is theirs.
    gap: The steps heal only you. Mark the sheet of anyone else whom you tend.
    ruling: A hit always clears Wounded, and ends any Injury.
    inputs: [hero]
    updates: [hero]
    outputs: [outcome, match]
    terms:
      healing: {name: Healing}
    steps:
      - healing: 2
      - apply_effects(hero.assets)
      - roll: action_roll(hero, Move.heal, min(hero.stats.wits, hero.stats.iron))
      - outcome: roll.outcome
      - match: roll.match
      - when: outcome != Outcome.miss
        then:
          - hero.debilities -= Debility.wounded
          - hero.injury: none
          - hero.health += healing
      - on: outcome
        cases:
          weak:
            - choose:
                supply: {name: Use up stores, then: ["lose_supply(hero, 1)"]}
                time: {name: Lose time, usually: true, then: ["lose_momentum(hero, 1)"]}
          miss: [pay_the_price(hero)]
    examples:
      - hidden: true
        given: {hero: {health: 0, debilities: [wounded]}}
        dice: [4, 4, 5]
        choices: [supply]
        expect: {hero.health: 2, hero.debilities: [], hero.supply: 4}
      - hidden: true
        given: {hero: {health: 1, assets: [herbalist]}}
        dice: [4, 4, 1]
        choices: [true, potent]
        expect: {hero.health: 4}

  resupply:
    name: Resupply
    text: When you live off the land, or pick over what others have left.
    inputs: [hero]
    updates: [hero]
    outputs: [outcome, match]
    terms:
      haul: {name: Haul}
    steps:
      - roll: action_roll(hero, Move.resupply, hero.stats.wits)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong: ["regain_supply(hero, 2)"]
          weak:
            - choose: haul
              from: 0..2
              usually: 0 if Debility.unprepared in hero.debilities else min(5 - hero.supply, 2)
            - regain_supply(hero, haul)
            - lose_momentum(hero, haul)
          miss: [pay_the_price(hero)]
    examples:
      - {hidden: true, given: {hero: {supply: 1}}, dice: [4, 2, 9], expect: {hero.supply: 3, hero.momentum: 0}}

  make_camp:
    name: Make Camp
    text: When you stop for some hours in the wild. Each ally chooses too, and companions regain the Health that you do.
    ruling: The add for planning the road is kept as Next add, so take it only if you travel on at once.
    inputs: [hero]
    updates: [hero]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.make_camp, hero.supply)
      - outcome: roll.outcome
      - match: roll.match
      - when: outcome == Outcome.miss
        then: [pay_the_price(hero), stop]
      - count: 2 if outcome == Outcome.strong else 1
        choose:
          recuperate: {name: Sleep, usually: hero.health < 5, then: ["regain_health(hero, 1)"]}
          relax: {name: Unwind, usually: hero.spirit < 5, then: ["regain_spirit(hero, 1)"]}
          focus: {name: Gather your thoughts, usually: true, then: [hero.momentum += 1]}
          prepare: {name: "Plan the road, if a journey is your next move", then: [hero.next_add += 1]}
          partake: {name: Eat well, then: ["lose_supply(hero, 1)", "regain_health(hero, 1)"]}
    examples:
      - hidden: true
        given: {hero: {health: 2, supply: 3}}
        dice: [4, 6, 2]
        choices: [[recuperate, partake]]
        expect: {hero.health: 4, hero.supply: 2}

  undertake_a_journey:
    name: Undertake a Journey
    text: >-
      When you cross wild or unknown country. Give the journey a rank, and make this move for each leg. A hit brings you
      to a waypoint. A bond with the place that you set out from counts on the first leg only.
    screen: true
    inputs: [hero, journey, {bonded: {default: false}}]
    updates: [hero, journey]
    outputs: [outcome, match]
    steps:
      - roll: action_roll(hero, Move.undertake_a_journey, hero.stats.wits, 1 if bonded else 0)
      - outcome: roll.outcome
      - match: roll.match
      - apply_effects(hero.assets)
      - on: outcome
        cases:
          strong:
            - mark_progress(journey)
            - may: Hurry
              usually: hero.supply >= 4
              then:
                - hero.momentum += 1
                - lose_supply(hero, 1)
          weak:
            - mark_progress(journey)
            - lose_supply(hero, 1)
          miss: [pay_the_price(hero)]
    examples:
      - hidden: true
        given: {hero: {assets: [hawk, wayfinder]}, journey: {rank: dangerous}}
        dice: [4, 5, 1]
        choices: [true]
        expect: {journey.ticks: 8, hero.momentum: 4, hero.supply: 4}

  reach_your_destination:
    name: Reach Your Destination
    text: >-
      When the road ends. On a strong hit you arrive and all is well; on a weak hit, trouble is waiting. On a miss you
      are in the wrong place, or what you came for is gone.
    inputs: [hero, journey]
    updates: [hero, journey]
    outputs: [outcome, match]
    steps:
      - roll: progress_roll(journey.progress)
      - outcome: roll.outcome
      - match: roll.match
      - on: outcome
        cases:
          strong:
            - choose:
                act: {name: Act at once, then: [hero.next_add += 1]}
                prepare: {name: Take stock, usually: true, then: [hero.momentum += 1]}
          miss:
            - may: Travel on
              usually: true
              then: [start_over(journey)]
    examples:
      - hidden: true
        given: {hero: {momentum: 10}, journey: {rank: dangerous, ticks: 16}}
        dice: [4, 9]
        expect: {outcome: miss, journey.rank: formidable, journey.ticks: 4}
