# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rules:
  crafting_floor:
    name: {en: Lowest crafting die, ru: Минимум на кубике ремесла}
    text:
      en: >-
        On the first roll to make or mend something, a lower die counts as {crafting_floor}. This does not cover
        alchemy, saving materials or copying a diagram.
      ru: >-
        На первом броске изготовления или ремонта меньшее число считается за {crafting_floor}. В алхимии, при спасении
        материалов и при копировании чертежа минимума нет.
    source:
      en: Rubaily guide, "Crafting and alchemy"
      ru: Руководство «Рубайлы», «Ремесло и алхимия»
    ruling:
      en: The minimum is on the die, not the total. It does not cover saving materials or copying a diagram.
      ru: Минимум относится к кубику, а не к итогу. На спасение материалов и копирование чертежей он не действует.
    why:
      en: The guide's reason is that crafting is long, hard work.
      ru: Руководство объясняет это тем, что ремесло — работа долгая и трудная.
    value: 6

changes:
  craft:
    why:
      en: The guide eases crafting as long work, and not alchemy, which takes almost no time.
      ru: Руководство облегчает ремесло как долгую работу, а почти мгновенную алхимию — нет.
    outputs:
      - fumble_cost: {default: 0, by_name: true}
    steps:
      roll:
        attempt: check(stat, skill, target, bonus, luck, lowest_face=1 if alchemy else crafting_floor)
        say:
          en: >-
            Make a {check} against the recipe's difficulty. On this first roll a die below {crafting_floor} counts as
            {crafting_floor}, except in alchemy.
          ru: >-
            {check} против сложности рецепта. На этом первом броске кубик меньше {crafting_floor} считается за
            {crafting_floor}, если это не алхимия.
      note_fumble_cost: {after: roll, fumble_cost: attempt.fumble_cost, hidden: true}
      note_salvage_fumble_cost: {after: salvage, fumble_cost: fumble_cost + salvage.fumble_cost, hidden: true}
    examples:
      - text:
          en: A smith has a bad day, but the lowest die saves the horseshoe.
          ru: У кузнеца неудачный день, но минимум на кубике спасает подкову.
        given: {stat: 6, skill: 3, target: 14}
        dice: [2]
        expect: {outcome: made}
      - text:
          en: For a sword even that is too little, but he saves some of the steel.
          ru: Для меча мало и этого, зато часть стали удаётся спасти.
        given: {stat: 6, skill: 3, target: 16}
        dice: [2, 8]
        expect: {outcome: half_saved}
      - {hidden: true, given: {stat: 6, skill: 3, target: 14, boss_fight: true}, dice: [1], expect: {outcome: made}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 14, alchemy: true}, dice: [2], expect: {outcome: ruined}}
      - hidden: true
        given: {stat: 6, skill: 3, target: 15}
        odds:
          outcome == CraftOutcome.made: 2/5
          outcome == CraftOutcome.half_saved: 6/25
      # The first 1 counts as 6, and so cannot be bought. The second can.
      - hidden: true
        given: {stat: 6, skill: 3, target: 15, player: false, buy_fumble: true}
        dice: [1, 1]
        expect: {outcome: ruined, fumble_cost: 1}

  repair:
    why:
      en: "Our ruling, not stated in the guide: a repair is a crafting check, so it gets the lowest die too."
      ru: "Наша трактовка, в руководстве этого нет: ремонт — тоже проверка ремесла, и минимум на кубике действует."
    steps:
      roll:
        attempt: check(stat, skill, target - repair_ease, bonus, luck, lowest_face=crafting_floor)
    examples:
      - text:
          en: A smith patches a pierced hauberk, helped by the lowest die.
          ru: Кузнец латает пробитую кольчугу, и его выручает минимум на кубике.
        given: {stat: 6, skill: 3, target: 19}
        dice: [2]
        expect: {success: true}
      - {hidden: true, given: {stat: 6, skill: 3, target: 20}, odds: {success: 2/5}}
