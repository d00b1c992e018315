# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Your hero

terms:
  hero: {name: Hero, type: Hero}
  stat: {name: Stat, type: Stat}
  amount: {name: Amount, type: int, min: 0}

rules:
  Hero:
    name: Hero
    character: true
    text: >-
      Health is your body, Spirit your will, and Supply your food and gear; allies who travel together share their Supply.
      Momentum is how well things are going. Each debility lowers its maximum, and the value to which it resets.
    fields:
      - name: {name: Name, type: text, default: Kira}
      - stats:
          name: Stats
          type: map of Stat to int
          min: 0
          max: 4
          default: {edge: 3, heart: 2, iron: 2, shadow: 1, wits: 1}
      - health: {name: Health, type: int, min: 0, max: 5, default: 5, track: true}
      - spirit: {name: Spirit, type: int, min: 0, max: 5, default: 5, track: true}
      - supply: {name: Supply, type: int, min: 0, max: 5, default: 5, track: true}
      - momentum: {name: Momentum, type: int, signed: true, default: 2, track: {min: -6, max: max_momentum}}
      - max_momentum: {name: Maximum momentum, signed: true, value: 10 - count(debilities)}
      - momentum_reset: {name: Momentum reset, signed: true, value: "max(2 - count(debilities), 0)"}
      - debilities: {name: Debilities, type: list of Debility, default: [], distinct: true}
      - assets: {name: Assets, type: list of Asset, default: [], distinct: true}
      - vows: {name: Vows, type: list of Track, default: []}
      - bonds: {name: Bonds, type: int, min: 0, max: 40, default: 0, track: true}
      - experience: {name: Experience, type: int, min: 0, default: 0}
      - weapon: {name: Weapon, type: Weapon, default: deadly}
      - in_fight: {name: In a fight, negative: Out of the fight, type: bool, default: false}
      - initiative: {name: Initiative, negative: No initiative, type: bool, default: false}
      - next_add: {name: Next add, type: int, signed: true, default: 0}
      - injury: {name: Injury, type: Injury, optional: true}
      - despair: {name: Despair, type: Despair, optional: true}

  Stat:
    name: Stats
    rows:
      edge: {name: Edge, text: "Being quick, nimble or exact, and fighting at range."}
      heart: {name: Heart, text: "Being brave, loyal or winning."}
      iron: {name: Iron, text: "Being strong, tough or forceful, and fighting up close."}
      shadow: {name: Shadow, text: "Being unseen, sly or false."}
      wits: {name: Wits, text: "Being skilled, shrewd or watchful."}

  Debility:
    name: Debilities
    rows:
      wounded: {name: Wounded, text: "You regain no Health until you {heal} or {sojourn} to clear it."}
      shaken: {name: Shaken, text: "You regain no Spirit until you {sojourn} to clear it."}
      unprepared: {name: Unprepared, text: "You regain no Supply until you {sojourn} to clear it."}
      encumbered: {name: Encumbered, text: It lasts until you lighten your load.}
      maimed: {name: Maimed, text: "Your body is marked, for good."}
      corrupted: {name: Corrupted, text: "Your mind is marked, for good."}
      cursed: {name: Cursed, text: It lasts until you finish the quest that death gave you.}
      tormented: {name: Tormented, text: It lasts until you avert what you foresaw.}

  new_hero:
    name: Making a hero
    text: >-
      Share out 3, 2, 2, 1 and 1 among your {Stat}, and take three {Asset}. Health, Spirit and Supply start at 5, and
      Momentum at +2. Begin with up to three bonds, an old vow that is {Rank.extreme} or {Rank.epic}, and a new trouble
      over which to {swear_an_iron_vow}.
    inputs: [hero]
    steps:
      - flag: highest([hero.stats[stat] for stat in Stat], 5) != [3, 2, 2, 1, 1]
        say: A new hero's stats are 3, 2, 2, 1 and 1.
      - flag: count(hero.assets) != 3
        say: A new hero has three assets.
    examples:
      - {hidden: true, given: {hero: {assets: [hawk, slayer, ironclad]}}, expect: {problems: []}}

  regain_health:
    name: Regaining Health
    inputs: [hero, amount]
    updates: [hero]
    reads: Regain {amount} Health
    steps:
      - when: Debility.wounded not in hero.debilities
        then: [hero.health += amount]
    examples:
      - {hidden: true, given: {hero: {health: 4}, amount: 2}, expect: {hero.health: 5}}
      - {hidden: true, given: {hero: {health: 1, debilities: [wounded]}, amount: 2}, expect: {hero.health: 1}}

  regain_spirit:
    name: Regaining Spirit
    inputs: [hero, amount]
    updates: [hero]
    reads: Regain {amount} Spirit
    steps:
      - when: Debility.shaken not in hero.debilities
        then: [hero.spirit += amount]
    examples:
      - {hidden: true, given: {hero: {spirit: 1, debilities: [shaken]}, amount: 2}, expect: {hero.spirit: 1}}

  regain_supply:
    name: Regaining Supply
    inputs: [hero, amount]
    updates: [hero]
    reads: Regain {amount} Supply
    steps:
      - when: Debility.unprepared not in hero.debilities
        then: [hero.supply += amount]
    examples:
      - {hidden: true, given: {hero: {supply: 0, debilities: [unprepared]}, amount: 2}, expect: {hero.supply: 0}}
