# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rules:
  crafting_floor:
    name: {en: Lowest crafting die, ru: Минимум на кубике ремесла}
    text:
      en: On the first roll to make or mend something, a lower die counts as {crafting_floor}. Alchemy has no such help.
      ru: На первом броске изготовления или ремонта меньший кубик считается за {crafting_floor}. В алхимии этого нет.
    source:
      en: Rubaily guide, "Crafting and alchemy"
      ru: Руководство «Рубайлы», «Ремесло и алхимия»
    ruling:
      en: The minimum is on the die, not the total. It does not cover saving materials or copying a diagram.
      ru: Минимум относится к кубику, а не к итогу. На спасение материалов и копирование чертежей он не действует.
    why:
      en: Crafting takes too long to be lost to one bad die.
      ru: Ремесло отнимает слишком много времени, чтобы всё пропало из-за одного кубика.
    value: 6

changes:
  craft:
    why:
      en: Long work gets the lowest die. Alchemy is quick and does not.
      ru: Долгой работе положен минимум на кубике, быстрой алхимии — нет.
    steps:
      roll:
        attempt: check(stat, skill, target, bonus, luck, lowest_face=1 if alchemy else crafting_floor)
        say:
          en: >-
            Make a {check} against the recipe's difficulty. Except in alchemy, a die below {crafting_floor} counts as
            that.
          ru: "{check} против сложности рецепта. Если это не алхимия, на кубике считается не меньше {crafting_floor}."
    examples:
      - name: {en: A low die is raised, ru: Низкий кубик поднимается}
        given: {stat: 6, skill: 3, target: 14}
        dice: [2]
        expect: {outcome: made}
      - {hidden: true, given: {stat: 6, skill: 3, target: 14, boss_fight: true}, dice: [1], expect: {outcome: made}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 14, alchemy: true}, dice: [2], expect: {outcome: ruined}}
      - hidden: true
        given: {stat: 6, skill: 3, target: 15}
        odds:
          outcome == CraftOutcome.made: 2/5
          outcome == CraftOutcome.half_saved: 6/25

  repair:
    why: {en: Repair is crafting too., ru: Ремонт — тоже ремесло.}
    steps:
      roll:
        attempt: check(stat, skill, target - repair_ease, bonus, luck, lowest_face=crafting_floor)
        say:
          en: >-
            Make a {check} against the difficulty of making the item − {repair_ease}. A die below {crafting_floor}
            counts as that.
          ru: "{check} против сложности изготовления − {repair_ease}. На кубике считается не меньше {crafting_floor}."
    examples:
      - {given: {stat: 6, skill: 3, target: 19}, dice: [2], expect: {success: true}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 20}, odds: {success: 2/5}}
