format: 2
id: t
rules:
  Monster: {roll: d2, rows: {1: Goblins, 2: Wolves}}
  meet:
    outputs: [{who: Monster}, {number: int}]
    steps:
      - who: roll(Monster)
      - number: d6
      - say: "You meet {number} {who}."
