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
    name: {en: With a diagram, ru: По чертежу}
    text:
      en: The crafter has the diagram or formula at hand, or knows it by heart.
      ru: Чертёж или формула есть под рукой либо выучены наизусть.
    type: bool
  alchemy: {name: {en: Alchemy, ru: Алхимия}, type: bool}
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
    text: {en: Note these for each thing that can be made., ru: "Запишите это для каждой вещи, которую можно сделать."}
    source: *crafting
    gap:
      en: No recipes are listed. Copy them from the rulebook (pp. 130–139).
      ru: Самих рецептов в руководстве нет. Берите их из книги правил (стр. 130–139).
    fields:
      - name: {optional: true}
      - target
      - minutes
      - price
      - materials
      - grade: {default: novice}
      - metal: {name: {en: Metalwork, ru: Работа с металлом}, type: bool, default: false}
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
        Roll {Skill.crafting} against the recipe's difficulty when the work is done. {Skill.alchemy} goes the same way,
        with its own tools and ingredients and in almost no time, but a failure saves nothing.
      ru: >-
        Закончив работу, проверьте навык «{Skill.crafting}» против сложности рецепта. {Skill.alchemy} устроена так же,
        только идёт почти мгновенно, со своими инструментами и ингредиентами, а при провале ничего не спасти.
    source: *crafting
    ruling:
      en: The second check has the same difficulty and modifiers, but not the Luck, and never makes the item.
      ru: У второй проверки те же сложность и модификаторы, кроме Удачи, и вещи она не даёт.
    gap:
      en: The GM decides whether a failed bomb goes off.
      ru: Взорвётся ли неудавшаяся бомба, решает мастер.
    inputs:
      - stat
      - skill
      - target
      - diagram: {default: false}
      - alchemy: {default: false}
      - modifier: {default: 0}
      - luck: {default: 0}
    outputs: [outcome, luck_spent]
    steps:
      - bonus: modifier + (diagram_bonus if diagram else 0)
        say: &diagram
          en: A diagram adds {diagram_bonus} to the modifier.
          ru: Чертёж даёт {diagram_bonus} к модификатору.
      - id: roll
        attempt: check(stat, skill, target, bonus, luck)
        say:
          en: Make a {check} against the recipe's difficulty.
          ru: Нужна «{check}» против сложности рецепта.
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
                say:
                  en: Make a second {check}.
                  ru: Нужна ещё одна «{check}».
              - {luck_spent: luck_spent + salvage.luck_spent, hidden: true}
              - outcome: CraftOutcome.half_saved if salvage.success else CraftOutcome.ruined
                say:
                  en: If it succeeds, half the materials are kept; if not, none are.
                  ru: Успех спасает половину материалов, провал губит все.
    examples:
      - given: {stat: 6, skill: 3, target: 18, diagram: true}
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
          en: Chance to craft the item, with the skill and diagram added to the stat
          ru: Шанс сделать вещь; навык и бонус чертежа прибавьте к характеристике
        show: outcome == CraftOutcome.made
        down:
          stat: [6, 8, 10, 12, 14, 16, 18]
        across:
          target: [10, 12, 14, 16, 18, 20, 22, 24]
        given: {skill: 0}

  make_item:
    name: {en: Making an item, ru: Изготовление вещи}
    text:
      en: The whole job, from a recipe. A forge can be bought as a portable one or rented in town.
      ru: Вся работа по рецепту. Кузницу можно купить переносную или снять в городе.
    source: *crafting
    ruling:
      en: >-
        Only one assistant counts, and ranks are compared without stats. The time is spent whatever the outcome. Each
        saved material is halved separately.
      ru: >-
        Помощник учитывается один, ранги сравнивают без характеристик. Время уходит при любом исходе. Каждый спасённый
        материал делят пополам отдельно.
    gap: {en: The GM sets the price of a forge., ru: Цену кузницы назначает мастер.}
    inputs:
      - stat
      - skill
      - recipe: {name: {en: Recipe, ru: Рецепт}, type: Recipe}
      - diagram: {default: false}
      - equipped: {name: {en: Has tools and materials, ru: Есть инструменты и материалы}, type: bool, default: true}
      - forge: {name: {en: Forge, ru: Кузница}, type: bool, default: false}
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
        say: {en: The work needs tools and materials., ru: Для работы нужны инструменты и материалы.}
      - require: forge or not recipe.metal
        say: {en: Metalwork needs a forge., ru: Металл обрабатывают только в кузнице.}
      - minutes: recipe.minutes
        hidden: true
      - require: assistant_skill == none or assistant_skill >= skill
        say:
          en: An assistant must be at least as skilled as the crafter.
          ru: Навык помощника должен быть не ниже вашего.
      - id: assistant
        when: assistant_skill != none
        then:
          - minutes: round(minutes / 2)
          - fee: round(recipe.price / 2)
        say:
          en: An assistant halves the recipe's time and, if hired, usually asks half the item's price.
          ru: С помощником работа идёт вдвое быстрее. Наёмный обычно просит половину цены вещи.
      - work: craft(stat, skill, recipe.target, diagram, recipe.alchemy, modifier, luck)
        say:
          en: Make the {craft}.
          ru: Затем идёт «{craft}».
      - {outcome: work.outcome, hidden: true}
      - {luck_spent: work.luck_spent, hidden: true}
      - when: outcome == CraftOutcome.half_saved
        then:
          - saved: [Material(material.name, round(material.quantity / 2)) for material in recipe.materials]
        say:
          en: If materials were saved, keep half of each.
          ru: Если материалы спасены, оставьте половину каждого.
    examples:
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
        Mends pierced armour, and weapons notched by blocking. It takes one unit of each material in the item's recipe.
      ru: >-
        Так чинят пробитую броню и оружие после блоков. Уходит по одной единице каждого материала из рецепта вещи.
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
        say: *diagram
      - id: roll
        attempt: check(stat, skill, target - repair_ease, bonus, luck)
        say:
          en: Make a {check} at a difficulty {repair_ease} lower than for making the item.
          ru: Нужна «{check}» со сложностью на {repair_ease} ниже, чем при изготовлении.
      - {success: attempt.success, hidden: true}
      - {luck_spent: attempt.luck_spent, hidden: true}
    examples:
      - {given: {stat: 6, skill: 3, target: 20}, dice: [7], expect: {success: true}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 20}, dice: [6], expect: {success: false}}
      - {hidden: true, given: {stat: 6, skill: 3, target: 20, diagram: true}, dice: [6], expect: {success: true}}

  memorised_diagrams:
    name: {en: Diagrams by heart, ru: Чертежи наизусть}
    text:
      en: How many diagrams and formulae a character can remember and use without a copy.
      ru: Сколько чертежей и формул персонаж может помнить и применять без записей.
    source: *crafting
    ruling:
      en: A memorised diagram gives the same {diagram_bonus} as a written one. Having both gives no more.
      ru: Выученный чертёж даёт те же {diagram_bonus}, что и записанный. Вместе они не складываются.
    inputs: [intelligence]
    value: intelligence
    say:
      en: One for each point of Intelligence.
      ru: По одному за каждое очко Интеллекта.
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
        It takes paper, pen, ink and two checks: the diagram's own craft, and a writing skill, which is
        {Skill.education}, {Skill.fine_arts} or {Skill.forgery}. A failure may be tried again any number of times.
      ru: >-
        Нужны бумага, перо, чернила и две проверки: ремесла, к которому относится чертёж, и навыка письма
        ({Skill.education}, {Skill.fine_arts} или {Skill.forgery}). После провала можно пробовать сколько угодно.
    source: *crafting
    ruling:
      en: One pair of checks covers the whole diagram, with no diagram bonus. Either failure spoils all the sheets.
      ru: На весь чертёж делают одну пару проверок, без бонуса за чертёж. Любой провал портит все листы.
    inputs:
      - grade
      - stat
      - skill
      - writing_stat: {like: stat, name: {en: Writing stat, ru: Характеристика письма}}
      - writing_skill: {like: skill, name: {en: Writing skill, ru: Навык письма}}
      - luck: {default: 0}
      - writing_luck: {like: luck, name: {en: Luck put into writing, ru: Удача на письмо}, default: 0}
    outputs:
      - success
      - sheets
      - hours: {name: {en: Time, ru: Время}, type: int, unit: hours}
      - luck_spent
    steps:
      - drawing: check(stat, skill, grade.target, luck=luck)
        say:
          en: Make a {check} of the craft against the grade's difficulty.
          ru: Нужна «{check}» ремесла против сложности чертежа.
      - writing: check(writing_stat, writing_skill, grade.target, luck=writing_luck)
        say:
          en: Make another with the writing skill.
          ru: Затем такая же проверка навыка письма.
      - success: drawing.success and writing.success
        say: {en: The copy is good if both checks succeed., ru: "Копия готова, если удались обе проверки."}
      - {luck_spent: drawing.luck_spent + writing.luck_spent, hidden: true}
      - sheets: grade.sheets
        hidden: true
      - id: time
        hours: sheets
        say: {en: Each sheet takes an hour either way., ru: На каждый лист в любом случае уходит час.}
    examples:
      - given: {grade: intermediate, stat: 7, skill: 4, writing_stat: 6, writing_skill: 3}
        dice: [5, 6]
        expect: {success: false, sheets: 5, hours: 5}
      - hidden: true
        given: {grade: intermediate, stat: 7, skill: 4, writing_stat: 6, writing_skill: 3}
        odds: {success: 6/25}
