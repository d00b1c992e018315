# yaml-language-server: $schema=ruleset.schema.json
title: Adventure

# A term describes a quantity once: its label, its type and its limits.
terms:
  might:
    name: Might
    text: How strong and how fit a character is.
    type: int  # a whole number; `number` allows fractions
    min: 1
    max: 5
  target: {name: Target, type: int}
  total: {name: Total, type: int}
  success: {name: Success, type: bool}  # true or false
  distance: {name: Distance, type: int, unit: m}

rules:
  # A rule with only text is guidance: it is printed, and nothing is computed.
  when_to_roll:
    name: When to roll
    # Braces put a number or a linked name into text, so that the text can never fall behind the rules.
    text: Roll only when failure would matter. Most tasks are {Task.plain}, and need {Task.plain.target}.

  # A rule with `rows` is a table.
  Task:
    name: Tasks
    screen: true  # put it on the GM screen
    columns: [target]
    rows:
      easy: {name: Easy, target: 7}
      plain: {name: Plain, target: 9}
      daring: {name: Daring, target: 12}

  # A table with `roll` must cover all that its dice can give.
  Weather:
    name: Weather
    text: Roll each morning.
    roll: 2d6
    rows:
      2-4: Storm
      5-9: Clear
      10-12: Fog

  # A rule with a `value` is a formula. With no inputs it is a constant.
  safe_leap:
    name: Safe leap
    text: Anyone can leap this far without a roll.
    value: 2
    unit: m

  # A rule with `steps` is a procedure. Each step sets one thing.
  test:
    name: Test
    text: Make a test when a character tries something that may fail.
    inputs:
      - might
      - target: {default: Task.plain.target}
    outputs: [total, success]
    steps:
      - total: 2d6 + might
      - success: total >= target
    # Examples run at every build, so a change that breaks one is caught. They are printed too.
    examples:
      - given: {might: 2}
        dice: [3, 4]
        expect: {total: 9, success: true}
    # A grid is worked out exactly, and printed for the GM to look up.
    tabulate:
      - show: success
        screen: true
        down:
          might: 1..5
        across:
          target: [task.target for task in Task]

  leap:
    name: Leap
    text: Use this for a gap that is wider than {safe_leap}.
    inputs: [might]
    outputs:
      - distance
      - falls: {name: Falls, type: bool, default: false}
    steps:
      - attempt: test(might)  # one rule may use another
      - when: attempt.success
        then:
          - distance: safe_leap + might
        otherwise:
          - distance: safe_leap
          - falls: true
    examples:
      - given: {might: 3}
        dice: [3, 4]
        expect: {distance: 5, falls: false}
