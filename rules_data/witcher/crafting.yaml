# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Crafting and alchemy, ru: Ремесло и алхимия}

x-sources:
  - &crafting
    en: Rubaily guide, "Crafting and alchemy"
    ru: Руководство «Рубайлы», «Ремесло и алхимия»
  - &repair
    en: Rubaily guide, "Repair"
    ru: Руководство «Рубайлы», «Ремонт»

# A made-up recipe for the examples.
x-knife: &knife
  target: 16
  minutes: 125
  price: 55
  metal: true
  materials: [{name: Iron, quantity: 3}, {name: Leather, quantity: 1}]

terms:
  diagram:
    name: {en: You have the diagram, ru: Есть чертёж}
    negative: {en: You have no diagram, ru: Нет чертежа}
    text:
      en: The crafter has the diagram or formula at hand, or knows it by heart.
      ru: Чертёж или формула есть под рукой либо выучены наизусть.
    type: bool
  alchemy: {name: {en: Is alchemy, ru: Это алхимия}, negative: {en: Is not alchemy, ru: Это не алхимия}, type: bool}
  outcome: {name: {en: Outcome, ru: Исход}, type: CraftOutcome}
  bonus: {name: {en: Total modifier, ru: Общий модификатор}, type: int, signed: true}
  minutes: {name: {en: Time, ru: Время}, type: int, min: 0, unit: minutes}
  material: {name: {en: Material, ru: Материал}, type: Material}
  materials: {name: {en: Materials, ru: Материалы}, type: list of Material}
  grade: {name: {en: Grade of diagram, ru: Уровень чертежа}, type: DiagramGrade}
  sheets: {name: {en: Sheets of paper, ru: Листы бумаги}, type: int}

rules:
  Material:
    name: {en: Material, ru: Материал}
    text: {en: One line of a recipe., ru: Одна строка рецепта.}
    source: *crafting
    hidden: true
    fields: [name, quantity]

  Recipe:
    name: {en: Recipe, ru: Рецепт}
    text:
      en: Note these for each thing that can be made, from the rulebook (pp. 130–139).
      ru: Выпишите это из книги правил (стр. 130–139) для каждой вещи, которую можно сделать.
    source: *crafting
    gap:
      en: The GM supplies the recipes from the rulebook, since the guide lists none.
      ru: "Сами рецепты мастер берёт из книги правил: в руководстве их нет."
    fields:
      - name: {optional: true}
      - target
      - minutes
      - price
      - materials
      - grade: {default: novice}
      - metal:
          name: {en: Needs metalwork, ru: Нужна работа с металлом}
          negative: {en: Needs no metalwork, ru: Без металла}
          type: bool
          default: false
      - alchemy: {default: false}

  CraftOutcome:
    name: {en: Outcomes of crafting, ru: Исходы работы}
    source: *crafting
    hidden: true
    rows:
      made: {name: {en: Made, ru: Вещь готова}}
      half_saved: {name: {en: Half the materials saved, ru: Спасена половина материалов}}
      ruined: {name: {en: Materials ruined, ru: Материалы испорчены}}

  diagram_bonus:
    name: {en: Diagram bonus, ru: Бонус за чертёж}
    source: *crafting
    hidden: true
    signed: true
    value: 2

  craft:
    name: {en: Crafting check, ru: Проверка ремесла}
    text:
      en: >-
        When the work is done, roll {Skill.crafting}. {Skill.alchemy} goes the same way, with its own skill, tools and
        ingredients, and takes almost no time.
      ru: >-
        Закончив работу, проверьте навык «{Skill.crafting}». {Skill.alchemy} устроена так же, но навык, инструменты и
        ингредиенты у неё свои, а времени она почти не требует.
    source: *crafting
    ruling:
      en: The second check has the same difficulty and modifiers, but not the Luck, and never makes the item.
      ru: У второй проверки те же сложность и модификаторы, кроме Удачи, и вещи она не даёт.
    gap:
      en: The GM decides whether a failed bomb goes off.
      ru: Взорвётся ли неудавшаяся бомба, решает мастер.
    terms:
      attempt: {name: {en: First check, ru: Первая проверка}}
      salvage: {name: {en: Check to save the materials, ru: Проверка на спасение материалов}}
    inputs:
      - stat
      - skill
      - target
      - diagram: {default: false}
      - alchemy: {default: false}
      - modifier: {default: 0}
      - luck: {default: 0}
    outputs: [outcome, luck_spent]
    reads:
      en: Make a Crafting check against {target}
      ru: Пройдите проверку ремесла; нужен итог больше, чем {target}
    steps:
      - bonus: modifier + (diagram_bonus if diagram else 0)
      - id: roll
        attempt: check(stat, skill, target, bonus, luck)
      - {luck_spent: attempt.luck_spent, hidden: true}
      - cases:
          - when: attempt.success
            then:
              - outcome: CraftOutcome.made
          - when: alchemy
            then:
              - outcome: CraftOutcome.ruined
          - otherwise:
              - id: salvage
                salvage: check(stat, skill, target, bonus)
              - {luck_spent: luck_spent + salvage.luck_spent, hidden: true}
              - outcome: CraftOutcome.half_saved if salvage.success else CraftOutcome.ruined
    examples:
      - text:
          en: A smith cracks a blade, and tries to save the steel.
          ru: У кузнеца треснул клинок, и он пытается спасти сталь.
        given: {stat: 6, skill: 3, target: 18, diagram: true}
        dice: [7, 8]
        expect: {outcome: half_saved}
      - {hidden: true, given: {stat: 6, skill: 3, target: 18, diagram: true}, dice: [8], expect: {outcome: made}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 18}, dice: [9, 9], expect: {outcome: ruined}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 14, alchemy: true}, dice: [5], expect: {outcome: ruined}}
      - hidden: true
        given: {stat: 6, skill: 3, target: 14}
        odds:
          outcome == CraftOutcome.made: 1/2
          outcome == CraftOutcome.half_saved: 1/4
    tabulate:
      - name:
          en: Chance to make the item, outside alchemy and with no Luck spent; add the skill and diagram to the stat
          ru: Шанс сделать вещь (не алхимия, без траты Удачи); навык и бонус чертежа прибавьте к характеристике
        show: outcome == CraftOutcome.made
        down:
          stat: [6, 8, 10, 12, 14, 16, 18]
        across:
          target: [10, 12, 14, 16, 18, 20, 22, 24]
        given: {skill: 0}

  make_item:
    name: {en: Making an item, ru: Изготовление вещи}
    text:
      en: >-
        The whole job, from a recipe. The time is spent whatever the outcome, and only one assistant counts. A forge can
        be bought as a portable one or rented in town.
      ru: >-
        Вся работа по рецепту. Время уходит при любом исходе, а помощник учитывается только один. Кузницу можно купить
        переносную или снять в городе.
    source: *crafting
    ruling:
      en: >-
        Only one assistant counts, and ranks are compared without stats. The time is spent whatever the outcome. Each
        saved material is halved separately.
      ru: >-
        Помощник учитывается один, ранги сравнивают без характеристик. Время уходит при любом исходе. Каждый спасённый
        материал делят пополам отдельно.
    gap: {en: The GM sets the price of a forge., ru: Цену кузницы назначает мастер.}
    terms:
      work: {name: {en: The work, ru: Работа}}
    inputs:
      - stat
      - skill
      - recipe: {name: {en: Recipe, ru: Рецепт}, type: Recipe}
      - diagram: {default: false}
      - equipped:
          name: {en: You have tools and materials, ru: Инструменты и материалы под рукой}
          negative: {en: You lack tools or materials, ru: Нет инструментов или материалов}
          type: bool
          default: true
      - forge:
          name: {en: You have a forge, ru: Есть кузница}
          negative: {en: You have no forge, ru: Нет кузницы}
          type: bool
          default: false
      - assistant_skill: {like: skill, name: {en: Assistant's skill, ru: Навык помощника}, optional: true}
      - modifier: {default: 0}
      - luck: {default: 0}
    outputs:
      - outcome
      - minutes
      - fee: {like: price, name: {en: Assistant's usual fee, ru: Обычная плата помощнику}, default: 0}
      - saved: {like: materials, name: {en: Materials saved, ru: Спасённые материалы}, default: []}
      - luck_spent
    steps:
      - require: equipped
      - require: forge or not recipe.metal
      - minutes: recipe.minutes
      - require: assistant_skill == none or assistant_skill >= skill
      - work: craft(stat, skill, recipe.target, diagram, recipe.alchemy, modifier, luck)
      - outcome: work.outcome
      - luck_spent: work.luck_spent
      - when: outcome == CraftOutcome.half_saved
        then:
          - saved: [Material(material.name, round(material.quantity / 2)) for material in recipe.materials]
        say:
          en: If half the materials are saved, halve each one separately, rounding down.
          ru: Если спасена половина материалов, делите каждый отдельно и округляйте вниз.
      - id: assistant
        when: assistant_skill != none
        then:
          - minutes: round(minutes / 2)
          - fee: round(recipe.price / 2)
    examples:
      - text:
          en: A joiner hires help to make a stool.
          ru: Столяр нанимает помощника, чтобы сколотить табурет.
        given:
          stat: 6
          skill: 3
          recipe: {target: 12, minutes: 60, price: 20, materials: [{name: {en: Wood, ru: Дерево}, quantity: 2}]}
          assistant_skill: 3
        dice: [7]
        expect: {outcome: made, minutes: 30, fee: 10}
      - hidden: true
        given: {stat: 6, skill: 3, recipe: *knife, forge: true, assistant_skill: 3}
        dice: [8]
        expect: {outcome: made, minutes: 62, fee: 27, saved: []}
      - hidden: true
        given: {stat: 6, skill: 3, recipe: *knife, forge: true}
        dice: [7, 8]
        expect: {minutes: 125, fee: 0, saved: [{name: Iron, quantity: 1}, {name: Leather, quantity: 0}]}
      - {hidden: true, given: {stat: 6, skill: 3, recipe: *knife}, refused: true}
      - {hidden: true, given: {stat: 6, skill: 3, recipe: *knife, forge: true, equipped: false}, refused: true}
      - {hidden: true, given: {stat: 6, skill: 3, recipe: *knife, forge: true, assistant_skill: 2}, refused: true}

  repair_ease:
    name: {en: Ease of repair, ru: Скидка за ремонт}
    source: *repair
    hidden: true
    value: 5

  repair:
    name: {en: Repair, ru: Ремонт}
    text:
      en: >-
        Mends pierced armour, and weapons notched by blocking. Roll {Skill.crafting}. Success or not, it uses up one
        unit of each material in the item's recipe.
      ru: >-
        Так чинят пробитую броню и оружие после блоков, навыком «{Skill.crafting}». При любом исходе уходит по одной
        единице каждого материала из рецепта вещи.
    source: *repair
    ruling:
      en: A diagram helps here too. A failure loses the materials, since half of one unit is nothing.
      ru: Чертёж помогает и здесь. При провале материалы пропадают, потому что половина единицы округляется до нуля.
    gap:
      en: The GM decides how long a repair takes and how much it restores.
      ru: Сколько длится ремонт и сколько прочности он возвращает, решает мастер.
    inputs:
      - stat
      - skill
      - target: {name: {en: Difficulty to make, ru: Сложность изготовления}}
      - diagram: {default: false}
      - modifier: {default: 0}
      - luck: {default: 0}
    outputs: [success, luck_spent]
    steps:
      - bonus: modifier + (diagram_bonus if diagram else 0)
      - id: roll
        attempt: check(stat, skill, target - repair_ease, bonus, luck)
      - success: attempt.success
      - luck_spent: attempt.luck_spent
    examples:
      - text:
          en: A smith patches a pierced hauberk.
          ru: Кузнец латает пробитую кольчугу.
        given: {stat: 6, skill: 3, target: 20}
        dice: [7]
        expect: {success: true}
      - {hidden: true, given: {stat: 6, skill: 3, target: 20}, dice: [6], expect: {success: false}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 20, diagram: true}, dice: [6], expect: {success: true}}

  memorised_diagrams:
    name: {en: Diagrams by heart, ru: Чертежи наизусть}
    text:
      en: >-
        How many diagrams and formulas a character can remember. One that is known by heart needs no copy, and gives the
        same {diagram_bonus}.
      ru: >-
        Сколько чертежей и формул можно запомнить. Выученным не нужна запись, а дают они те же {diagram_bonus}.
    source: *crafting
    ruling:
      en: A memorised diagram gives the same {diagram_bonus} as a written one. Having both gives no more.
      ru: Выученный чертёж даёт те же {diagram_bonus}, что и записанный. Вместе они не складываются.
    inputs: [intelligence]
    value: intelligence
    examples:
      - {hidden: true, given: {intelligence: 8}, expect: 8}

  DiagramGrade:
    name: {en: Grades of diagram, ru: Уровни чертежей}
    text: {en: What it takes to copy a diagram., ru: "Что нужно, чтобы скопировать чертёж."}
    source: *crafting
    columns: [sheets, target]
    rows:
      novice: {name: {en: Novice, ru: Начальный}, sheets: 1, target: 10}
      intermediate: {name: {en: Intermediate, ru: Средний}, sheets: 5, target: 15}
      master: {name: {en: Master, ru: Мастерский}, sheets: 10, target: 20}

  copy_diagram:
    name: {en: Copying a diagram, ru: Копирование чертежа}
    text:
      en: >-
        It takes paper, pen and ink, and two skills: the diagram's own craft, with no diagram bonus, and for the writing
        {Skill.education}, {Skill.fine_arts} or {Skill.forgery}. A failure spoils all the sheets; try again as often as
        the paper lasts.
      ru: >-
        Нужны бумага, перо, чернила и два навыка: ремесло, к которому относится чертёж (без бонуса за чертёж), и навык
        письма — {Skill.education}, {Skill.fine_arts} или {Skill.forgery}. Провал портит все листы; пробовать снова
        можно, пока хватает бумаги.
    source: *crafting
    ruling:
      en: One pair of checks covers the whole diagram, with no diagram bonus. Either failure spoils all the sheets.
      ru: На весь чертёж делают одну пару проверок, без бонуса за чертёж. Любой провал портит все листы.
    terms:
      drawing: {name: {en: Drawing check, ru: Проверка ремесла чертежа}}
      writing: {name: {en: Writing check, ru: Проверка письма}}
    inputs:
      - grade: {name: {en: Grade, ru: Уровень чертежа}}
      - stat
      - skill
      - writing_stat: {like: stat, name: {en: Writing stat, ru: Характеристика письма}}
      - writing_skill: {like: skill, name: {en: Writing skill, ru: Навык письма}}
      - luck: {default: 0}
      - writing_luck: {like: luck, name: {en: Luck put into writing, ru: Удача на письмо}, default: 0}
    outputs:
      - success:
          name: {en: The copy is good, ru: Копия готова}
          negative: {en: The copy is spoilt, ru: Копия испорчена}
      - sheets: {name: {en: Sheets used, ru: Израсходовано листов}}
      - hours: {name: {en: Time, ru: Время}, type: int, unit: hours}
      - luck_spent
    steps:
      - drawing: check(stat, skill, grade.target, luck=luck)
      - id: writing_roll
        writing: check(writing_stat, writing_skill, grade.target, luck=writing_luck)
      - success: drawing.success and writing.success
      - {luck_spent: drawing.luck_spent + writing.luck_spent, hidden: true}
      - sheets: grade.sheets
      - id: time
        hours: sheets
    examples:
      - text:
          en: An armourer understands the diagram, but blots the copy.
          ru: Оружейник разобрался в чертеже, но посадил на копию кляксу.
        given: {grade: intermediate, stat: 7, skill: 4, writing_stat: 6, writing_skill: 3}
        dice: [5, 6]
        expect: {success: false, sheets: 5, hours: 5}
      - hidden: true
        given: {grade: intermediate, stat: 7, skill: 4, writing_stat: 6, writing_skill: 3}
        odds: {success: 6/25}
