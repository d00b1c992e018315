format: 2
id: fighters
rules:
  Fighter:
    character: true
    fields:
      - name: {type: text, default: Kira}
      - hp: {type: int, min: 0, default: 30, track: true}
      - bonus: {type: int, default: 5}
      - armour: {type: int, default: 14}
      - might: {type: int, default: 2}
      - level: {type: int, min: 1, max: 20, default: 1}
      - strength: {type: int, default: 10}
      - dexterity: {type: int, default: 10}
      - constitution: {type: int, default: 10}
      - intelligence: {type: int, default: 10}
      - wisdom: {type: int, default: 10}
      - charisma: {type: int, default: 10}
      - athletics: {type: int, default: 0}
      - stealth: {type: int, default: 0}
      - history: {type: int, default: 0}
      - insight: {type: int, default: 0}
      - medicine: {type: int, default: 0}
      - nature: {type: int, default: 0}
      - perception: {type: int, default: 0}
      - religion: {type: int, default: 0}
      - survival: {type: int, default: 0}
      - persuasion: {type: int, default: 0}
      - gold: {type: int, default: 0}
      - silver: {type: int, default: 0}
      - copper: {type: int, default: 0}
      - experience: {type: int, default: 0}
      - rations: {type: int, default: 0}
      - inspired: {type: bool, default: false}
      - mounted: {type: bool, default: false}
      - resting: {type: bool, default: false}

  strike:
    inputs: [{attacker: Fighter}, {target: Fighter}]
    updates: [target]
    outputs: [{hit: bool}]
    steps:
      - hit: d20 + attacker.bonus >= target.armour
      - when: hit
        then: [target.hp -= d8 + attacker.might]

  fight:
    inputs: [{first: Fighter}, {second: Fighter}]
    outputs: [{won: bool}]
    steps:
      - for: round
        in: 1..10
        while: first.hp > 0 and second.hp > 0
        do:
          - strike(first, second)
          - when: second.hp > 0
            then: ["strike(second, first)"]
      - won: second.hp == 0

  # The same fight on bare numbers, as it would be written without characters.
  blow:
    inputs: [{bonus: int}, {armour: int}, {might: int}]
    value: d8 + might if d20 + bonus >= armour else 0

  bare_fight:
    inputs:
      - first_hp: int
      - first_bonus: int
      - first_armour: int
      - first_might: int
      - second_hp: int
      - second_bonus: int
      - second_armour: int
      - second_might: int
    outputs: [{won: bool}]
    steps:
      - for: round
        in: 1..10
        while: first_hp > 0 and second_hp > 0
        do:
          - second_hp: max(second_hp - blow(first_bonus, second_armour, first_might), 0)
          - when: second_hp > 0
            then:
              - first_hp: max(first_hp - blow(second_bonus, first_armour, second_might), 0)
      - won: second_hp == 0
