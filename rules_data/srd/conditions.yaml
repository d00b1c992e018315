# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Conditions
text: A condition lasts as long as its cause says. Having it from two causes makes it no worse.

terms:
  exhaustion: {name: Exhaustion level, type: int, min: 0, max: 6}
  speed: {name: Speed, type: int, min: 0, unit: ft}

rules:
  Condition:
    name: Conditions
    screen: true
    rows:
      blinded:
        name: Blinded
        text: >-
          Fails any check that needs sight. It attacks with disadvantage, and is attacked with advantage.
      charmed:
        name: Charmed
        text: >-
          Will not attack or harm its charmer, who has advantage on social checks with it.
      deafened:
        name: Deafened
        text: >-
          Fails any check that needs hearing.
      frightened:
        name: Frightened
        text: >-
          Will not approach what it fears. While that is in sight, it has disadvantage on checks and attacks.
      grappled:
        name: Grappled
        text: >-
          Has a speed of 0, until the grappler is incapacitated or the two are forced apart.
      incapacitated:
        name: Incapacitated
        text: >-
          Has no actions and no reactions.
      invisible:
        name: Invisible
        text: >-
          Is found only by noise, tracks or special senses. It attacks with advantage, and is attacked with
          disadvantage.
      paralyzed:
        name: Paralyzed
        text: >-
          Is incapacitated, motionless and mute, and fails Strength and Dexterity saves. It is attacked with
          advantage, and a hit from within {square} is critical.
      petrified:
        name: Petrified
        text: >-
          Is stone, ten times as heavy, incapacitated and unaware, and fails Strength and Dexterity saves. It is
          attacked with advantage, and resists all damage. Age, poison and disease wait until it is restored, and no
          new poison or disease takes hold.
      poisoned:
        name: Poisoned
        text: >-
          Has disadvantage on checks and attacks.
      prone:
        name: Prone
        text: >-
          Must crawl until it stands up, and attacks with disadvantage. It is attacked with advantage from within {square}, and with disadvantage from farther off.
      restrained:
        name: Restrained
        text: >-
          Has a speed of 0, and disadvantage on attacks and Dexterity saves. It is attacked with advantage.
      stunned:
        name: Stunned
        text: >-
          Is incapacitated, rooted and barely able to speak, and fails Strength and Dexterity saves. It is attacked
          with advantage.
      unconscious:
        name: Unconscious
        text: >-
          Lies prone with empty hands, incapacitated and unaware, and fails Strength and Dexterity saves. It is
          attacked with advantage, and a hit from within {square} is critical.

  Exhaustion:
    name: Exhaustion
    text: Each level brings all those below it. A long rest, with food and drink, takes one level away.
    screen: true
    by: exhaustion
    columns:
      - effect: {name: Effect, type: text}
      - speed_share: {name: Share of speed, type: number}
    rows:
      0: [No effect,                         1]
      1: [Disadvantage on checks,            1]
      2: [Half speed,                        1/2]
      3: [Disadvantage on attacks and saves, 1/2]
      4: [Half the hit point maximum,        1/2]
      5: [Cannot move,                       0]
      6: [Dead,                              0]

  exhausted_speed:
    name: Speed when exhausted
    inputs: [speed, exhaustion]
    value: floor(speed * Exhaustion[exhaustion].speed_share)
    unit: ft
    examples:
      - {given: {speed: 25, exhaustion: 3}, expect: 12}
