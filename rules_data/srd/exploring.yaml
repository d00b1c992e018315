# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Exploring
text: How much a creature can carry, how far it can travel and jump, and what it can see.

terms:
  strength: {name: Strength, type: int, min: 1, max: 30}
  size: {name: Size, type: Size}
  pace: {name: Pace, type: Pace}
  running: {name: Run-up, negative: Standing start, type: bool}

rules:
  Size:
    name: Sizes
    columns: [{load_multiple: {name: Load multiple, type: number}}]
    rows:
      tiny:       [Tiny,       1/2]
      small:      [Small,      1]
      medium:     [Medium,     1]
      large:      [Large,      2]
      huge:       [Huge,       4]
      gargantuan: [Gargantuan, 8]

  carrying_capacity:
    name: Carrying capacity
    screen: true
    inputs: [strength, {size: {default: medium}}]
    value: strength * 15 * size.load_multiple
    unit: lb
    examples:
      - {given: {strength: 19, size: large}, expect: 570}

  push_limit:
    name: Most pushed, dragged or lifted
    text: Moving more than the carrying capacity in this way cuts speed to {square}.
    screen: true
    inputs: [strength, {size: {default: medium}}]
    value: 2 * carrying_capacity(strength, size)
    unit: lb
    examples:
      - {given: {strength: 10}, expect: 300, hidden: true}

  travel_day: {name: A day's travel, value: 8, unit: h}

  Pace:
    name: Travel pace
    text: Difficult terrain halves each distance.
    screen: true
    columns:
      - per_minute: {name: In a minute, type: int, unit: ft}
      - per_hour: {name: Hourly distance, type: int, unit: mi}
      - per_day: {name: Daily distance, type: int, unit: mi}
    rows:
      fast: {name: Fast, per_minute: 400, per_hour: 4, per_day: 30, text: Passive Perception is 5 lower.}
      normal: {name: Normal, per_minute: 300, per_hour: 3, per_day: 24}
      slow: {name: Slow, per_minute: 200, per_hour: 2, per_day: 18, text: The party can use Stealth.}

  forced_march:
    name: Forced march
    text: A party may press on after {travel_day} on the road. Each traveller saves at the end of every extra hour.
    ruling: A traveller who is too exhausted to move marches no further.
    inputs:
      - bonus: {name: Constitution save bonus}
      - extra_hours: {name: Extra hours, type: int, min: 1, max: 16}
      - pace: {default: normal}
      - exhaustion: {default: 0}
    outputs:
      - exhaustion
      - distance: {name: Extra distance, type: int, unit: mi, default: 0}
    terms:
      hour: {name: Hour, type: int}
      save: {name: Save}
    steps:
      - id: hours
        for: hour
        in: 1..extra_hours
        while: Exhaustion[exhaustion].speed_share > 0
        do:
          - id: march
            distance: distance + pace.per_hour
          - id: save
            save: saving_throw(bonus, dc=10 + hour, disadvantage=exhaustion >= 3)
          - id: tire
            when: not save.success
            then: [{exhaustion: exhaustion + 1}]
    examples:
      - text: A courier keeps going for two hours after dusk.
        given: {bonus: 1, extra_hours: 2}
        dice: [10, 10]
        expect: {exhaustion: 1, distance: 6}
      - {given: {bonus: 0, extra_hours: 2}, odds: {exhaustion == 0: 9/40}, hidden: true}

  run_up: {name: Run-up for a jump, value: 10, unit: ft}

  long_jump:
    name: Long jump
    text: >-
      Each foot jumped costs a foot of movement. To land upright on difficult terrain, make an Acrobatics check against
      {Difficulty.easy.dc}.
    screen: true
    inputs: [strength, {running: {default: true}}]
    value: strength if running else floor(strength / 2)
    unit: ft
    examples:
      - {given: {strength: 15, running: false}, expect: 7}

  high_jump:
    name: High jump
    text: The jumper's hands reach higher than this by one and a half times the jumper's height.
    screen: true
    inputs: [strength, {running: {default: true}}]
    outputs: [{result: {name: Height, type: int, unit: ft}}]
    steps:
      - id: height
        result: max(3 + ability_modifier(strength), 0)
      - id: standing
        when: not running
        then: [{result: floor(result / 2)}]
    examples:
      - {given: {strength: 16}, expect: 6}
      - {given: {strength: 14, running: false}, expect: 2, hidden: true}

  fall_step: {name: Drop for each die of a fall, value: 10, unit: ft}

  fall:
    name: Falling
    text: The damage is bludgeoning.
    screen: true
    inputs: [{height: {name: Height, type: int, min: 0, unit: ft}}]
    outputs:
      - dealt
      - prone: {name: Lands prone, negative: Lands upright, type: bool}
    terms:
      dice_count: {name: Number of dice, type: int}
    steps:
      - id: count
        dice_count: min(floor(height / fall_step), 20)
      - id: damage
        dealt: (dice_count)d6
      - id: landing
        prone: dealt > 0
    examples:
      - {given: {height: 35}, dice: [2, 6, 3], expect: {dealt: 11, prone: true}}
      - {given: {height: 9}, expect: {dealt: 0, prone: false}, hidden: true}

  Light:
    name: Light
    screen: true
    rows:
      darkness: {name: Darkness, text: "Heavily obscured, as in thick fog: whoever looks into it counts as blinded."}
      dim: {name: Dim light, text: "Lightly obscured, as in thin mist: disadvantage on Perception checks by sight."}
      bright: {name: Bright light, text: Sight is unhindered.}

  light_seen:
    name: Light as it is seen
    text: Darkvision shows no colours in the dark. Blindsight needs no light at all, within its range.
    inputs:
      - light: {name: Light, type: Light}
      - distance: {name: Distance, type: int, min: 0, unit: ft}
      - darkvision: {name: Darkvision, type: int, min: 0, unit: ft, default: 0}
    value: shift(light, 1) if darkvision > 0 and distance <= darkvision else light
    examples:
      - {given: {light: darkness, distance: 40, darkvision: 60}, expect: dim}
      - {given: {light: darkness, distance: 70, darkvision: 60}, expect: darkness, hidden: true}
