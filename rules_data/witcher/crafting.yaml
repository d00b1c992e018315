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
    negative: {en: Without a diagram, ru: Без чертежа}
    text:
      en: The crafter has the diagram or formula at hand, or knows it by heart.
      ru: Чертёж или формула есть под рукой либо выучены наизусть.
    type: bool
  alchemy: {name: {en: Alchemy, ru: Алхимия}, negative: {en: Not alchemy, ru: Не алхимия}, type: bool}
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
          name: {en: Metalwork, ru: Работа с металлом}
          negative: {en: No metalwork, ru: Без металла}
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
    steps:
      - bonus: modifier + (diagram_bonus if diagram else 0)
        say: &diagram
          en: A diagram, at hand or known by heart, gives {diagram_bonus} to the modifier.
          ru: Чертёж, записанный или выученный, даёт {diagram_bonus} к модификатору.
      - id: roll
        attempt: check(stat, skill, target, bonus, luck)
        say:
          en: Make a {check} against the recipe's difficulty.
          ru: "{check} против сложности рецепта."
      - {luck_spent: attempt.luck_spent, hidden: true}
      - cases:
          - when: attempt.success
            then:
              - outcome: CraftOutcome.made
            say:
              en: "**Success:** the item is made."
              ru: "**Успех:** вещь готова."
          - when: alchemy
            then:
              - outcome: CraftOutcome.ruined
            say:
              en: "**Failure in alchemy:** all the ingredients are ruined."
              ru: "**Провал в алхимии:** все ингредиенты испорчены."
          - otherwise:
              - id: salvage
                salvage: check(stat, skill, target, bonus)
              - {luck_spent: luck_spent + salvage.luck_spent, hidden: true}
              - outcome: CraftOutcome.half_saved if salvage.success else CraftOutcome.ruined
            say:
              en: >-
                **Any other failure:** nothing is made. Check again, with the same difficulty and modifier but no Luck
                put in. A success saves half the materials, and a failure ruins them all.
              ru: >-
                **Любой другой провал:** вещь не вышла. Повторите проверку с теми же сложностью и модификатором, не
                вкладывая Удачу. Успех спасает половину материалов, провал губит все.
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
    terms:
      work: {name: {en: The work, ru: Работа}}
    inputs:
      - stat
      - skill
      - recipe: {name: {en: Recipe, ru: Рецепт}, type: Recipe}
      - diagram: {default: false}
      - equipped:
          name: {en: Tools and materials at hand, ru: Инструменты и материалы под рукой}
          negative: {en: Tools or materials lacking, ru: Нет инструментов или материалов}
          type: bool
          default: true
      - forge: {name: {en: Forge, ru: Кузница}, negative: {en: No forge, ru: Без кузницы}, type: bool, default: false}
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
          en: An assistant's rank in the skill must be at least the crafter's.
          ru: Ранг навыка у помощника должен быть не ниже вашего.
      - work: craft(stat, skill, recipe.target, diagram, recipe.alchemy, modifier, luck)
        say:
          en: Make the {craft} against the recipe's difficulty.
          ru: "{craft} против сложности рецепта."
      - {outcome: work.outcome, hidden: true}
      - {luck_spent: work.luck_spent, hidden: true}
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
        say:
          en: >-
            Whatever the outcome, the work takes the recipe's time, or half of it with an assistant (only one counts). A
            hired assistant usually asks half the item's price. Round both down.
          ru: >-
            При любом исходе уходит время из рецепта, а с помощником — половина (учитывается только один). Наёмный
            помощник обычно просит половину цены вещи. И то и другое округляйте вниз.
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
        say: *diagram
      - id: roll
        attempt: check(stat, skill, target - repair_ease, bonus, luck)
        say:
          en: Make a {check} at a difficulty {repair_ease} lower than for making the item.
          ru: "{check} против сложности на {repair_ease} ниже, чем при изготовлении."
      - {success: attempt.success, hidden: true}
      - {luck_spent: attempt.luck_spent, hidden: true}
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
      en: A diagram or formula known by heart needs no copy, and gives the same {diagram_bonus}.
      ru: Выученным чертежам и формулам не нужна запись, а дают они те же {diagram_bonus}.
    source: *crafting
    ruling:
      en: A memorised diagram gives the same {diagram_bonus} as a written one. Having both gives no more.
      ru: Выученный чертёж даёт те же {diagram_bonus}, что и записанный. Вместе они не складываются.
    inputs: [intelligence]
    value: intelligence
    say:
      en: A character can remember one for each point of Intelligence.
      ru: Запомнить можно по одному за каждое очко Интеллекта.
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
      en: It takes paper, pen and ink. After a failure, try again as often as the paper lasts.
      ru: Нужны бумага, перо и чернила. После провала можно пробовать снова, пока хватает бумаги.
    source: *crafting
    ruling:
      en: One pair of checks covers the whole diagram, with no diagram bonus. Either failure spoils all the sheets.
      ru: На весь чертёж делают одну пару проверок, без бонуса за чертёж. Любой провал портит все листы.
    terms:
      drawing: {name: {en: Check of the craft, ru: Проверка ремесла чертежа}}
      writing: {name: {en: Check of the writing, ru: Проверка письма}}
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
          en: >-
            Make a {check} of the diagram's own craft, with no diagram bonus. The difficulty is
            {DiagramGrade.novice.target} for a novice diagram, {DiagramGrade.intermediate.target} for an intermediate
            one, {DiagramGrade.master.target} for a master one.
          ru: >-
            {check} ремесла, к которому относится чертёж, без бонуса за чертёж. Сложность: {DiagramGrade.novice.target}
            для начального, {DiagramGrade.intermediate.target} для среднего, {DiagramGrade.master.target} для
            мастерского.
      - id: writing_roll
        writing: check(writing_stat, writing_skill, grade.target, luck=writing_luck)
        say:
          en: Make another at the same difficulty, with {Skill.education}, {Skill.fine_arts} or {Skill.forgery}.
          ru: >-
            Ещё одна проверка той же сложности, навыком письма: {Skill.education}, {Skill.fine_arts} или
            {Skill.forgery}.
      - success: drawing.success and writing.success
        say:
          en: The copy is good if both checks succeed. Otherwise all its sheets are spoilt.
          ru: Копия готова, если удались обе проверки. Иначе все её листы испорчены.
      - {luck_spent: drawing.luck_spent + writing.luck_spent, hidden: true}
      - sheets: grade.sheets
        hidden: true
      - id: time
        hours: sheets
        say:
          en: >-
            Either way it takes {DiagramGrade.novice.sheets}, {DiagramGrade.intermediate.sheets} or
            {DiagramGrade.master.sheets} sheets, by its grade, and an hour for each.
          ru: >-
            В любом случае уходит {DiagramGrade.novice.sheets}, {DiagramGrade.intermediate.sheets} или
            {DiagramGrade.master.sheets} листов, смотря по уровню чертежа, и по часу на лист.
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
