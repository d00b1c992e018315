format: 2
id: tavern
terms:
  hit: {name: Hit, negative: Miss, type: bool}
rules:
  Outcome:
    by: {total: int}
    rows:
      miss: {range: up to 6}
      partial: {range: 7..9}
      full: {range: 10+}
  Loot:
    roll: d6
    columns: [{coins: {type: int, unit: cr.}}, {find: text}]
    rows:
      1-3: {coins: 5, find: Rags}
      4-6: {coins: 900, find: A purse}
  Monster:
    columns: [{might: int}]
    rows:
      goblin: {might: 2}
      ogre: {might: 5}
  Gear:
    fields: [{title: text}, {weight: int}, {number: {type: int, default: 1}}, {worn: {type: bool, default: false}}]
  pool:
    inputs: [{rating: {type: int, min: 0, max: 8}}, {needed: {type: int, default: 2}}]
    outputs: [{success: bool}, {hits: int}, {glitch: bool}]
    steps:
      - thrown: faces((rating)d6)
      - hits: count(die for die in thrown if die >= 5)
      - glitch: count(die for die in thrown if die == 1) * 2 > rating
      - success: hits >= needed
  quick_pool:
    inputs: [{rating: {type: int, min: 0, max: 8}}]
    value: count(die for die in faces((rating)d10!) if die >= 8)
  move:
    inputs: [{stat: int}, {forward: {type: int, default: 0}}]
    outputs: [{outcome: Outcome}, {experience: {type: int, default: 0}}]
    steps:
      - {total: 2d6 + stat + forward, say: Roll and add your stat.}
      - cases:
          - {when: total >= 10, then: [{outcome: Outcome.full}]}
          - {when: total >= 7, then: [{outcome: Outcome.partial}, {say: The GM offers a hard choice.}]}
          - otherwise: [{outcome: Outcome.miss}, {experience: 1}]
  modifier:
    inputs: [{score: int}]
    value: floor((score - 10) / 2)
  strike:
    inputs:
      - strength: {type: int, min: 3, max: 20}
      - armour_class: int
      - proficiency: {type: int, default: 2}
      - advantage: {type: bool, default: false}
      - blessing: {type: int, default: 0}
      - song: {type: int, default: 0}
      - weapon: {type: dice, default: 1d8}
    outputs: [hit, {damage: {type: int, default: 0}}]
    steps:
      - die: 2d20kh1 if advantage else d20
      - total: die + modifier(strength) + proficiency + max(blessing, song)
      - hit: die == 20 or (die != 1 and total >= armour_class)
      - when: hit
        then:
          - damage: roll(weapon) + modifier(strength)
          - {when: die == 20, then: [{damage: damage + roll(weapon)}]}
          - damage: max(damage, 1)
  search:
    inputs: [{luck: {type: int, default: 1}}]
    outputs: [{found: Loot}, {money: {type: int, unit: cr.}}]
    steps:
      - found: roll(Loot)
      - money: found.coins * luck
      - when: money > 100
        then: [{say: "Note your money: {money}."}]
  wrestle:
    inputs: [{attacker: Monster}, {defender: Monster}]
    value: d6 + attacker.might > d6 + defender.might
  burden:
    inputs: [{pack: list of Gear}, {strength: int}]
    outputs: [{slowed: bool}, {carried: int}]
    steps:
      - carried: sum(gear.weight * gear.number for gear in pack if not gear.worn)
      - slowed: carried > strength * 5
  lift:
    inputs: [{gear: Gear}]
    outputs: [{effort: int}]
    steps:
      - {require: gear.weight < 12, say: "Too heavy: {gear}."}
      - effort: gear.weight + 4dF
  volley:
    inputs: [{arrows: {type: int, min: 0, max: 4}}, {armour_class: int}]
    outputs: [{wounds: {type: int, default: 0}}]
    steps:
      - for: arrow
        in: 1..arrows
        do:
          - wounds: wounds + strike(12, armour_class).damage
