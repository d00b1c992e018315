format: 2
id: camp
languages: [en, ru]
terms:
  hero: {type: Hero, name: {en: Hero, ru: Герой}}
  foe: {type: Hero}
rules:
  Stat:
    rows: {iron: Iron, wits: Wits}
  Burden:
    rows: {wounded: Wounded, shaken: Shaken, lost: Lost}
  Item:
    fields: [{name: text}, {weight: {type: number, default: 1}}]
  Hero:
    character: true
    fields:
      - name: text
      - health: {type: int, min: 0, max: 5, default: 5, track: true}
      - momentum: {type: int, default: 2}
      - stats: {type: map of Stat to int, default: {iron: 1}}
      - burdens: {type: list of Burden, default: [], distinct: true}
      - pack: {type: list of Item, default: []}
      - held: {type: Item, optional: true, default: none}
      - water: {type: number, default: 1}
      - awake: {type: bool, default: true}
      - class: {type: dice, default: d6}
  hurt:
    inputs: [hero, {harm: {type: int, min: 0, default: 2}}]
    updates: [hero]
    steps:
      - require: hero.health > 0
      - hero.health -= harm
  become:
    inputs: [hero, {other: Hero}]
    updates: [hero]
    steps: [{hero: other}]
  brawl:
    inputs: [hero, foe]
    updates: [hero, foe]
    steps: [hero.health -= d4, foe.health -= d4]
  rob:
    inputs: [hero, foe]
    updates: [hero, foe]
    steps: [hero.pack += foe.pack, {foe.pack: "[]"}]
  push:
    inputs: [hero]
    updates: [hero]
    steps:
      - hero.momentum += d6
      - choose:
          rest: {name: Take a rest, then: [hero.health += 1]}
          go: {name: Press on, then: [hero.health -= 1]}
  ambush:
    inputs: [{party: list of Hero}]
    updates: [party]
    steps:
      - for: hero
        in: party
        do: [hero.health -= 2]
      - party: reversed_party(party)
  reversed_party:
    inputs: [{party: list of Hero}]
    value: "[party[count(party) + 1 - i] for i in 1..count(party) if party[count(party) + 1 - i].health > 0]"
  spend:
    inputs: [{gold: int}]
    updates: [gold]
    steps: [gold -= 3]
  look:
    inputs: [hero]
    value: hero.health
