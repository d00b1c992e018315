# Rules that use rerolls, decks, random results and two-way tables. Never edit this file: it must build as it is, for good.
format: 2
id: any_table
rules:
  Card:
    columns: [{worth: int}]
    rows: {page: [Page, 1], knight: [Knight, 2], queen: [Queen, 3]}
  Slots:
    by: [{level: {type: int, min: 1}}, {circle: {type: int, min: 1}}]
    across: [1, 2+]
    cell: int
    rows:
      1: [2, 0]
      2+: [3, 1]
  Trinket:
    roll: {weights: rarity}
    columns: [{rarity: int}]
    layout: entries
    rows: {button: [5], key: [1]}
  Cash:
    roll: d6
    by: {total: {type: int, min: 1, max: 7}}
    rows: {little: {range: 1-6}, much: {range: 7}}
  heavy_blow: {value: 2d6r<=2}
  ten_again: {value: 2d10x>=9}
  ability: {value: 4d6min2dl1}
  critical:
    inputs: [{damage: dice}]
    value: roll(multiply_dice(reroll(damage, 1), 2))
  spread:
    inputs: [{damage: dice}]
    value: "[least(damage), most(damage), floor(average(damage))]"
  hand: {value: "sum(card.worth for card in draw(Card, 2))"}
  promoted:
    inputs: [{card: Card}]
    value: shift(card, 1)
  given_name:
    results: [Tegan, Oru]
  find:
    results:
      - {weight: 3, result: "{2d6} coins of {given_name}"}
      - "{find} and {find}"
