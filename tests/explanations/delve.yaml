format: 2
id: delve
languages: [en, ru]
terms:
  level: {type: int, min: 1, max: 20}
  circle: {type: int, min: 1, max: 9}
rules:
  great_weapon: {value: 2d6r<=2 + 3}
  no_ones: {value: d6rr}
  ten_again:
    value: count(face for face in faces(3d10x) if face >= 8)
  open_ended: {value: 2d6x}
  burst: {value: 2d6!}
  steady: {value: 2d6min3}
  ability: {value: 4d6dl1}
  everything: {value: 3d6r!max8dh1}
  Weapon:
    columns: [{damage: dice}]
    rows:
      dagger: [Dagger, d4]
      maul: [Maul, 2d6+3]
  critical:
    inputs: [{weapon: Weapon}, {times: {type: int, default: 2}}]
    value: roll(multiply_dice(reroll(weapon.damage, 2), times))
  brutal:
    inputs: [{weapon: Weapon}]
    value: most(weapon.damage) + roll(weapon.damage)
  typical:
    inputs: [{weapon: Weapon}]
    value: floor(average(weapon.damage)) - least(weapon.damage)
  Card:
    columns: [{points: int}]
    rows:
      ace: [Ace, 11]
      king: [King, 10]
      seven: [Seven, 7]
      two: [Two, 2]
  cut: {value: draw(Card)}
  twenty_one:
    inputs: [{cards: {type: int, default: 2}}]
    outputs: [{score: int}, {bust: bool}]
    steps:
      - hand: draw(Card, cards)
      - score: sum(card.points for card in hand)
      - bust: score > 21
  initiative: {value: "draw(1..10) + 2"}
  token: {value: "draw([0, 0, -1, -2]) + 3"}
  joker: {value: "any(card > 52 for card in draw(1..54, 3))"}
  Town:
    roll: d2
    rows: {1: Saltmere, 2: Highford}
  given_name:
    results: [Tegan, Oru, Mab]
  stranger:
    results: "{given_name} of {Town}"
  find:
    results:
      - {weight: 7, result: "{2d6} coins"}
      - {weight: 2, result: "a ring marked {given_name}"}
      - "{find} and {find}"
  encounter:
    inputs: [{depth: {type: int, min: 0, default: 0}}]
    roll: d6 + depth
    results:
      up to 3: "{d4 + depth} goblins with {find}"
      4+: Nothing stirs.
  search:
    outputs: [{loot: text}, {minutes: int}]
    steps:
      - loot: find()
      - minutes: d6 * 10
  Slots:
    by: [level, circle]
    across: [1, 2, 3+]
    cell: int
    rows:
      1: [2, 0, 0]
      2-4: [3, 2, 0]
      5+: [4, 3, 2]
  slots_left:
    inputs: [level, circle, {spent: int}]
    value: Slots[level, circle] - spent
  Position:
    rows: {safe: Safe, risky: Risky, dire: Dire}
  Harm:
    by: [{position: Position}, {die: {type: int, min: 1, max: 6}}]
    across: [1-3, 4-5, 6]
    cell: int
    rows:
      safe: [1, 0, 0]
      risky: [2, 1, 0]
      dire: [3, 2, 0]
  action:
    inputs: [{position: Position}, {slips: {type: int, default: 1}}]
    outputs: [{harm: int}, {next: Position}]
    steps:
      - harm: Harm[position, d6]
      - next: shift(position, slips)
  Cash:
    roll: d6
    by: {total: {type: int, min: 1, max: 7}}
    rows: {1-6: Little, 7: Much}
  gambler: {value: "Cash[d6 + 1]"}
  Trinket:
    roll: {weights: rarity}
    columns: [{rarity: int}]
    rows: {button: [5], crown: [0], key: [2], ring: [1]}
  trinket: {value: roll(Trinket)}
