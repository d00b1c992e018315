# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Assets
text: >-
  Assets are your companions, your calling and your way of fighting. Most of them help only when the story fits, so use
  one only if you can say how.

rules:
  Asset:
    name: Assets
    layout: entries
    ruling: An Ironclad hero who is Encumbered is taken to be in full war gear.
    gap: >-
      These are some of the game's assets, each with the first of its three abilities. Put what any other adds into
      Next add before you roll. A companion's own health, and the move for harm to it, are left to the table.
    rows:
      hawk:
        name: Hawk
        text: A companion that sees far.
        effects:
          action_roll.rolling:
            - when: move == Move.undertake_a_journey
              then: [adds += 1]
            - may: Hunt small game with your hawk
              when: move == Move.resupply
              usually: true
              then: [adds += 1]
      hound:
        name: Hound
        text: A companion with a keen nose.
        effects:
          action_roll.rolling:
            - may: Put your hound on the scent
              when: move == Move.gather_information
              usually: true
              then: [adds += 1, hit_momentum += 1]
      giant_spider:
        name: Giant Spider
        text: A companion that goes where you cannot.
        effects:
          action_roll.rolling:
            - may: Send your spider to scout
              when: move == Move.secure_an_advantage
              usually: true
              then: [adds += 1, hit_momentum += 1]
      mammoth:
        name: Mammoth
        text: A companion that is slow and sure.
        effects:
          action_roll.rolling:
            - may: Go at your mammoth's pace
              when: move == Move.undertake_a_journey
              usually: hero.momentum > 0
              then: [adds += 2, "lose_momentum(hero, 1)"]

      herbalist:
        name: Herbalist
        text: You know which plants heal.
        effects:
          heal:
            - may: Use your herbs
              when: hero.supply >= 1
              usually: true
              then:
                - choose:
                    sure: {name: A sure remedy, usually: true, then: [hero.next_add += 2]}
                    potent: {name: A strong remedy, then: [healing += 1]}
      sighted:
        name: Sighted
        text: You see what is hidden from others.
        effects:
          action_roll.rolling:
            - may: Look for mystic forces
              when: move in [Move.face_danger, Move.gather_information]
              usually: true
              then: [adds += 1, hit_momentum += 1]
      slayer:
        name: Slayer
        text: You hunt beasts and horrors.
        effects:
          action_roll.rolling:
            - may: Track a beast or horror
              when: move == Move.gather_information
              usually: true
              then: [adds += 1, hit_momentum += 1]
            - may: Get ready to fight a beast or horror
              when: move == Move.secure_an_advantage
              usually: true
              then: [adds += 1, hit_momentum += 1]
      storyweaver:
        name: Storyweaver
        text: You carry the old songs.
        effects:
          action_roll.rolling:
            - may: Stir or teach them with a song or a tale
              when: move in [Move.secure_an_advantage, Move.compel, Move.forge_a_bond]
              usually: true
              then: [adds += 1, hit_momentum += 1]
      trickster:
        name: Trickster
        text: You live by deceit.
        effects:
          action_roll.rolling:
            - may: Lie, bluff, steal or cheat
              when: move in [Move.face_danger, Move.secure_an_advantage, Move.compel]
              usually: true
              then: [adds += 1]
      wayfinder:
        name: Wayfinder
        text: You are at home on the road.
        effects:
          undertake_a_journey:
            - when: outcome == Outcome.strong
              then: [hero.momentum += 1]
          action_roll.burning:
            - when: move == Move.undertake_a_journey
              then: [hero.momentum += 1]
      wildblood:
        name: Wildblood
        text: The forest raised you.
        effects:
          action_roll.rolling:
            - may: Use what you know of tracks, woods and their creatures
              when: move in [Move.face_danger, Move.secure_an_advantage, Move.gather_information]
              usually: true
              then: [adds += 1]

      berserker:
        name: Berserker
        text: There is a beast in you.
        effects:
          action_roll.rolling:
            - may: Let your wildness show
              when: move in [Move.secure_an_advantage, Move.compel]
              usually: true
              then: [adds += 1, hit_momentum += 1]
      cutthroat:
        name: Cutthroat
        text: You favor the knife.
        effects:
          action_roll.rolling:
            - may: Fall on a foe who suspects nothing
              when: move == Move.strike
              usually: false
              then:
                - choose:
                    sure: {name: A sure blow, usually: true, then: [adds += 2, hit_momentum += 1]}
                    deep: {name: A deep blow, then: [extra_harm += 2]}
      ironclad:
        name: Ironclad
        text: You wear armor. In full war gear, mark {Debility.encumbered}.
        effects:
          action_roll.rolling:
            - when: move == Move.endure_harm and hero.in_fight
              then:
                - adds += 2 if Debility.encumbered in hero.debilities else 1
                - hit_momentum += 1
      sunderer:
        name: Sunderer
        text: You fight with an axe.
        effects:
          action_roll.rolling:
            - may: Put all your weight into a close blow
              when: move in [Move.strike, Move.clash]
              usually: false
              then: ["lose_momentum(hero, 1)", extra_harm += 1]
      swordmaster:
        name: Swordmaster
        text: You fight with a sword.
        effects:
          action_roll.burning:
            - when: move in [Move.strike, Move.clash]
              then: [extra_harm += 2, hero.next_add += 1]
