# A small game with a place for every key of the schema. The tests alter one key at a time.
format: 2
id: game
title: Game
languages: [en]
units: {m: m, ft: ft}
chapters: [first, second]
terms:
  might: {type: int}
  brave: {type: bool}
  grace: {type: int, max: 9}
rules:
  reach: {value: 30, unit: m}
  lucky: {inputs: [{blessed: {type: bool}}], value: blessed}
  luck:
    inputs: [{edge: {type: int, default: 1}}, {gift: {like: might, default: 1}}]
    value: edge + gift + 1
    examples:
      - {given: {edge: 1}, expect: 3}
    tabulate:
      - {down: {edge: 1..2}}
  Weather:
    roll: d4
    columns: [{chill: int}]
    rows:
      fair: {range: 1-2, chill: 0}
      foul: {range: 3-4, chill: 2}
  Load:
    by: {weight: {type: int, min: 0}}
    columns:
      - drag: {type: int, inputs: [{pace: {type: int, default: 1}}]}
    rows:
      0+: {drag: pace}
  Slots:
    by: [{level: int}, {circle: int}]
    across: [1, 2+]
    cell: int
    rows: {1+: [2, 0]}
  Trinket:
    roll: {weights: rarity}
    columns: [{rarity: int}, {worth: int}]
    rows: {button: [5, 1], key: [1, 2]}
  find:
    inputs: [{depth: {type: int, default: 0, min: 0, max: 2}}]
    results: [{weight: 2, result: Coins}, A ring]
  stranger:
    roll: d4
    results: {1-2: A monk, 3-4: A thief}
  Hero:
    fields: [{vigour: int}]
  manners:
    text: Be kind.
  fight:
    inputs: [{foes: {type: int, default: 2}}]
    outputs: [{wounds: {type: int, default: 0}}]
    terms:
      blow: {type: int}
    steps:
      - require: foes > 0
      - blow: d4
      - when: blow > 2
        then: [{wounds: 1}]
        otherwise: [{wounds: 0}]
      - cases:
          - when: blow == 4
            then: [{wounds: wounds + 1}]
          - otherwise: [{wounds: wounds + 0}]
      - for: foe
        in: 1..foes
        do: [{wounds: wounds + 1}]
      - flag: wounds > 5
        say: Too many.
    examples:
      - {dice: [1], expect: {wounds: 2}}
  Knight:
    fields:
      - rank: {type: int, min: 0, max: 9}
      - nerve: {type: int, track: {min: 0, max: rank}}
      - oaths: {type: list of Oath}
      - renown: {value: rank * 2}
  Oath:
    rows:
      bold: {effects: {steel: [knight.nerve += 1]}}
  steel:
    inputs: [{knight: Knight}, {spare: int}]
    updates: [knight]
    steps:
      - {do: knight.nerve += spare}
      - "on": knight.rank > 2
        cases: {true: [knight.rank -= 1]}
      - apply_effects(knight.oaths)
  camp:
    inputs: [{tired: {type: bool, default: true}}]
    outputs: [{vim: {type: int, default: 0}}]
    steps:
      - {may: Light a fire, then: [vim += 1]}
      - choose:
          eat: {then: [vim += 1]}
          nap: {then: [vim += 2]}
      - {choose: picks, from: 1..3, count: 1}
      - vim += sum(picks)
  rest:
    outputs: [{vim: {type: int, default: 0}}]
    steps:
      - {may: Sing, then: [vim += 0]}
    examples:
      - {choices: [true], expect: {vim: 0}}
