# yaml-language-server: $schema=../../schemas/ruleset.schema.json
x-sources:
  - &stats
    en: Rubaily guide, step 3
    ru: Руководство «Рубайлы», шаг 3

rules:
  stat_budget:
    name: {en: Stat budget, ru: Запас очков на характеристики}
    source: *stats
    value: 60

  highest_stat:
    name: {en: Highest starting stat, ru: Наибольшая стартовая характеристика}
    source: *stats
    hidden: true
    value: 10

  StartingKit:
    name: {en: Starting kit, ru: Стартовый набор}
    text:
      en: Everyone gets these free, besides the profession's gear.
      ru: Это каждый получает даром, помимо снаряжения профессии.
    source:
      en: Rubaily guide, step 5
      ru: Руководство «Рубайлы», шаг 5
    why:
      en: The guide's own allowance for this game; it gives no reason.
      ru: Так заведено в этой игре; причины руководство не называет.
    columns: [quantity]
    rows:
      satchel: {name: {en: Satchel, ru: Рюкзак}, quantity: 1}
      bedroll: {name: {en: Bedroll, ru: Спальник}, quantity: 1}
      torch: {name: {en: Torch, ru: Факел}, quantity: 2}
      waterskin: {name: {en: Full waterskin, ru: Бурдюк с водой}, quantity: 1}

changes:
  lowest_stat:
    why:
      en: The guide sets this limit for new characters, and gives no reason.
      ru: Такой предел руководство ставит новым персонажам; причины оно не называет.
    value: 2

  check_stats:
    why:
      en: The guide gives no reason. In effect, all characters start equal.
      ru: Причины руководство не называет. На деле все персонажи начинают на равных.
    text:
      en: "Buy the stats with points: one point for each point of a stat, counting from 0."
      ru: "Характеристики покупают за очки: по очку за единицу, считая с 0."
    ruling:
      en: A point buys a point, counting from nothing, and all of them must be spent.
      ru: Очко даёт единицу характеристики, счёт идёт с нуля, и потратить нужно все.
    gap: remove
    steps:
      highest:
        after: lowest
        flag: stat > highest_stat
        say:
          en: "{attribute} is {stat}; the most allowed is {highest_stat}."
          ru: "{attribute}: {stat}, а можно не больше {highest_stat}."
      limits:
        say:
          en: Every stat must be from {lowest_stat} to {highest_stat}.
          ru: Каждая характеристика должна быть от {lowest_stat} до {highest_stat}.
      add_up:
        after: limits
        points_spent: sum(stats[attribute] for attribute in stats)
      budget:
        after: add_up
        flag: points_spent != stat_budget
        say:
          en: The stats must add up to exactly {stat_budget}, not {points_spent}.
          ru: Сумма характеристик должна быть ровно {stat_budget}, а не {points_spent}.
    examples:
      - hidden: true
        given:
          stats:
            {intelligence: 10, reflexes: 10, dexterity: 10, body: 10, speed: 10, empathy: 2, craft: 2, will: 2, luck: 4}
        expect: {problems: []}
      - hidden: true
        given:
          stats:
            {intelligence: 11, reflexes: 7, dexterity: 7, body: 7, speed: 7, empathy: 7, craft: 7, will: 7, luck: 1}
        expect:
          problems:
            - Intelligence is 11; the most allowed is 10.
            - Luck is 1; the least allowed is 2.
            - The stats must add up to exactly 60, not 61.

  check_sheet:
    why:
      en: The guide gives no reason. In effect, money depends only on the profession, and nobody starts with rare gear.
      ru: >-
        Причины руководство не называет. На деле стартовые деньги зависят только от профессии, а редких вещей нет ни у
        кого.
    terms:
      money: {name: {en: Profession's money, ru: Деньги профессии}, type: int, unit: crowns}
    steps:
      allowance:
        before: fortune
        money: starting_money(sheet.profession)
      fixed_money:
        after: allowance
        flag: sheet.money != money
        say:
          en: The profession has {money} to start with, but the sheet gives {sheet.money} instead.
          ru: Профессия даёт {money} на старте, а в листе {sheet.money} вместо этого.
      availability:
        after: spending
        for: item
        in: sheet.purchases
        do:
          - flag: item.availability > Availability.common
            say:
              en: "{item.name} is too rare to buy before play."
              ru: "{item.name}: слишком редкая вещь для стартовой закупки."
    examples:
      - hidden: true
        given:
          sheet:
            race: elf
            homeland: dol_blathanna
            family: knight
            profession: man_at_arms
            stats:
              {intelligence: 5, reflexes: 9, dexterity: 9, body: 8, speed: 7, empathy: 4, craft: 4, will: 7, luck: 7}
            class_rank: 4
            picks: [archery, athletics, brawling, melee, swordsmanship]
            skills:
              {courage: 4, dodge: 6, intimidation: 3, physique: 3, wilderness_survival: 2, archery: 6, athletics: 4,
               brawling: 3, melee: 3, swordsmanship: 6}
            money: 1000
            purchases:
              - {name: Bow, price: 400, availability: common}
              - {name: Silver sword, price: 600, availability: rarer}
        expect:
          problems:
            - The profession has 900 cr. to start with, but the sheet gives 1000 cr. instead.
            - Silver sword is too rare to buy before play.
