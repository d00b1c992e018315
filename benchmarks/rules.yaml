# The questions about odds that every contender answers.
format: 2
id: questions
rules:
  big_sum:
    value: 100d6
  kept:
    value: 10d10kh3
  successes:
    value: count(face for face in faces(20d10) if face >= 7)
  opposed:
    inputs: [{first: int}, {second: int}]
    value: d10! + first - (d10! + second)
  march:
    text: 48 checks, each made harder by the fatigue so far.
    inputs: [{fortitude: int}]
    outputs: [{result: {type: int, default: 0}}]
    steps:
      - for: hour
        in: 1..48
        do:
          - when: 2d6 + fortitude - floor(result / 4) < 10
            then:
              - result: result + 1
  Location:
    roll: d10
    columns: [{armour: int}, {multiplier: number}]
    rows:
      1: {armour: 3, multiplier: 3}
      2-4: {armour: 8, multiplier: 1}
      5-10: {armour: 5, multiplier: 0.5}
  attack:
    text: The damage of one blow, with exploding dice on both sides, a location, armour and a critical wound.
    inputs: [{first: int}, {second: int}]
    outputs: [{result: {type: int, default: 0}}]
    steps:
      - margin: opposed(first, second)
      - when: margin > 0
        then:
          - extra: 5 if margin >= 7 else 0
          - spot: roll(Location)
          - result: floor(max(4d6 + 2 - spot.armour, 0) * spot.multiplier) + extra
  duel:
    text: Ten rounds, or until one side falls.
    inputs: [{first: int}, {second: int}]
    outputs: [{first: int}, {second: int}]
    steps:
      - for: exchange
        in: 1..10
        while: first > 0 and second > 0
        do:
          - second: max(second - (d8 if d20 >= 9 else 0), 0)
          - when: second > 0
            then:
              - first: max(first - (d6 + 1 if d20 >= 11 else 0), 0)
  paired:
    text: Two hands, each sorted, and compared in pairs.
    outputs: [{result: int}]
    steps:
      - mine: faces(5d10)
      - theirs: faces(5d10)
      - result: count(i for i in 1..5 if mine[i] > theirs[i])
  pushed:
    text: Each die but the ones is thrown again.
    outputs: [{result: int}]
    steps:
      - hand: faces(10d6)
      - after: "[face if face == 1 else d6 for face in hand]"
      - result: count(face for face in after if face == 6)
  aces:
    value: count(card for card in draw(1..52, 13) if card <= 4)
