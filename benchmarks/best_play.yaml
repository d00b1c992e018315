format: 2
id: best_play
rules:
  five_alike:
    outputs: [{result: bool}]
    steps:
      - hand: faces(5d6)
      - for: throw
        in: 1..2
        do:
          - {choose: kept, from: hand, count: 0..5}
          - hand: kept + faces((5 - count(kept))d6)
      - result: count(unique(hand)) == 1

  pig:
    inputs: [{throws: int}]
    outputs: [{score: {type: int, default: 0}}]
    steps:
      - for: throw
        in: 1..throws
        do:
          - may: Hold
            then: [stop]
          - face: d6
          - when: face == 1
            then: [{score: 0}, stop]
          - score += face

  checks:
    inputs: [{luck: int}, {times: int}]
    outputs: [{passed: {type: int, default: 0}}]
    steps:
      - for: turn
        in: 1..times
        do:
          - total: 2d6 + 1
          - {choose: spent, from: 0..luck}
          - luck -= spent
          - when: total + spent >= 9
            then: [passed += 1]

  # The same, with each check a rule of its own.
  check:
    inputs: [{luck: int}]
    updates: [luck]
    outputs: [{success: bool}]
    steps:
      - total: 2d6 + 1
      - {choose: spent, from: 0..luck}
      - luck -= spent
      - success: total + spent >= 9
  called_checks:
    inputs: [{luck: int}, {times: int}]
    outputs: [{passed: {type: int, default: 0}}]
    steps:
      - for: turn
        in: 1..times
        do:
          - when: check(luck)
            then: [passed += 1]
