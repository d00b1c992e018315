# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Making a character, ru: Создание персонажа}
text:
  en: >-
    Choose a race and an origin, set the stats, take a profession, spend the skill points and buy gear. Then
    check the sheet, work out the rest, and copy it all to a {Character}.
  ru: >-
    Выберите расу и происхождение, определите характеристики, возьмите профессию, распределите очки навыков и купите
    снаряжение. Затем проверьте лист, рассчитайте остальное и перенесите всё в «{Character}».

x-sources:
  - &creation
    en: Rubaily guide, steps 1–5
    ru: Руководство «Рубайлы», шаги 1–5
  - &skill_points
    en: Rubaily guide, step 4
    ru: Руководство «Рубайлы», шаг 4
  - &gear
    en: Rubaily guide, step 5
    ru: Руководство «Рубайлы», шаг 5

# The character that the examples start from: 60 points of stats, 44 of profession skills and 14 of others.
x-doctor: &doctor
  race: human
  homeland: redania
  family: scholar
  profession: doctor
  stats: {intelligence: 8, reflexes: 6, dexterity: 6, body: 6, speed: 6, empathy: 7, craft: 9, will: 7, luck: 5}
  class_rank: 6
  skills: &doctor_skills
    {alchemy: 6, business: 2, charisma: 4, courage: 3, deduction: 5, human_perception: 5, resist_coercion: 3,
     small_blades: 4, social_etiquette: 2, wilderness_survival: 4, first_aid: 6, education: 4, dodge: 4}
  money: 900

terms:
  sheet: {name: {en: Character sheet, ru: Лист персонажа}, type: Sheet}
  name: {name: {en: Name, ru: Название}, type: text}
  item: {name: {en: Item, ru: Предмет}, type: Item}
  price: {name: {en: Price, ru: Цена}, type: int, min: 0, unit: crowns}
  quantity: {name: {en: Quantity, ru: Количество}, type: int, min: 0}
  money: {name: {en: Money, ru: Деньги}, type: int, unit: crowns}
  points_spent: {name: {en: Points spent, ru: Потрачено очков}, type: int}

rules:
  Sheet:
    name: {en: Character sheet, ru: Лист персонажа}
    text:
      en: What the player chooses. Enter stats and ranks as bought, without any bonus.
      ru: Всё, что выбирает игрок. Характеристики и ранги вписывают такими, как они куплены, без бонусов.
    source: *creation
    ruling:
      en: The guide's sample sheet is missing, so this layout is ours.
      ru: Образец листа в руководстве не сохранился, поэтому форма наша.
    fields:
      - name: {name: {en: Name, ru: Имя}, optional: true}
      - race
      - homeland
      - family
      - profession
      - stats
      - class_rank
      - skills
      - picks: {name: {en: Picked profession skills, ru: Выбранные навыки профессии}, type: list of Skill, default: []}
      - spells: {name: {en: Magic known, ru: Известные чары}, type: list of Spell, default: []}
      - money: {name: {en: Money at the start, ru: Деньги на старте}, min: 0}
      - fortune: {like: money, name: {en: Life event's gain or debt, ru: Куш или долг из прошлого}, default: 0}
      - purchases: {name: {en: Purchases, ru: Покупки}, type: list of Item, default: []}

  Availability:
    name: {en: Availability, ru: Распространённость}
    text: {en: How easy a thing is to find on sale., ru: Насколько легко найти вещь в продаже.}
    source: *gear
    rows:
      everywhere: {name: {en: Everywhere, ru: Повсеместная}}
      common: {name: {en: Common, ru: Обычная}}
      rarer: {name: {en: Rarer than common, ru: Реже обычной}}

  Item:
    name: {en: Item, ru: Предмет}
    text:
      en: >-
        One line of purchases; the price and weight are for one piece. The rulebook lists weapons on p. 72, armour on p.
        78, potions on p. 87, and transport and goods on p. 91. Leave money for travelling gear.
      ru: >-
        Одна строка покупок; цена и вес указаны за штуку. В книге правил оружие — на стр. 72, броня — на стр. 78, зелья
        — на стр. 87, транспорт и прочее — на стр. 91. Оставьте денег на дорожное снаряжение.
    source: *gear
    gap:
      en: The GM supplies prices and weights from the rulebook, since the guide lists none.
      ru: "Цены и вес мастер берёт из книги правил: в руководстве их нет."
    fields:
      - name
      - price
      - weight: {default: 0}
      - availability: {name: {en: Availability, ru: Распространённость}, type: Availability, default: everywhere}
      - quantity: {default: 1}

  lowest_stat:
    name: {en: Lowest starting stat, ru: Наименьшая стартовая характеристика}
    source: &stat_points
      en: Rubaily guide, step 3
      ru: Руководство «Рубайлы», шаг 3
    hidden: true
    value: 1

  check_stats:
    name: {en: Starting stats, ru: Стартовые характеристики}
    text:
      en: Give every stat a value, within the points and the limit that the GM sets.
      ru: Задайте значение каждой характеристике; число очков и верхний предел назначает мастер.
    source: *stat_points
    ruling:
      en: The guide does not give the lowest stat of the system itself; {lowest_stat} is assumed.
      ru: Нижнего предела самой системы руководство не называет; здесь принят {lowest_stat}.
    gap:
      en: The GM says how many points there are to share, and the most that one stat may have.
      ru: Сколько очков даётся и каков предел одной характеристики, решает мастер.
    terms:
      stat: {name: {en: Value, ru: Значение}}
    inputs: [stats]
    reads:
      en: Check that the stats keep to their limits
      ru: Проверьте, что характеристики не выходят за пределы
    steps:
      - id: each_stat
        for: attribute
        in: Stat
        do:
          - stat: get(stats, attribute, 0)
          - id: lowest
            flag: stat < lowest_stat
            say:
              en: "{attribute} is {stat}; the least allowed is {lowest_stat}."
              ru: "{attribute}: {stat}, а нужно не меньше {lowest_stat}."
        hidden: true
      - id: limits
        say:
          en: Every stat must be at least {lowest_stat}.
          ru: Каждая характеристика должна быть не ниже {lowest_stat}.
    examples:
      - hidden: true
        given:
          stats: {intelligence: 8, reflexes: 8, dexterity: 8, body: 8, speed: 7, empathy: 7, craft: 7, will: 7}
        expect:
          problems: [Luck is 0; the least allowed is 1.]

  profession_points:
    name: {en: Points for profession skills, ru: Очки на навыки профессии}
    source: *skill_points
    hidden: true
    value: 44

  lowest_rank:
    name: {en: Lowest rank in a profession skill, ru: Наименьший ранг навыка профессии}
    source: *skill_points
    hidden: true
    value: 1

  highest_rank:
    name: {en: Highest starting rank, ru: Наибольший стартовый ранг}
    source: *skill_points
    hidden: true
    value: 6

  check_picks:
    name: {en: Picking profession skills, ru: Выбор навыков профессии}
    text:
      en: Some professions leave part of their skill list to the player.
      ru: У некоторых профессий часть списка навыков выбирает игрок.
    source: *skill_points
    terms:
      picked: {name: {en: Number of different picks, ru: Число разных выбранных навыков}}
      training: {name: {en: Profession, ru: Профессия}}
    inputs: [sheet]
    reads:
      en: Check that the picked skills are of the right number and group
      ru: Проверьте число и группу выбранных навыков
    steps:
      - training: sheet.profession.training
        say:
          en: Look up your profession in {Training}.
          ru: Найдите свою профессию в таблице «{Training}».
      - picked: count(unique(sheet.picks))
      - flag: picked != training.picks
        say:
          en: The profession leaves {training.picks} of its skills to pick, not {picked}.
          ru: Навыков на выбор у профессии {training.picks}, а не {picked}.
      - for: ability
        in: unique(sheet.picks)
        do:
          - flag: ability.group == none or ability.group != training.group or ability in training.skills
            say:
              en: "{ability} is not among the skills that this profession may pick."
              ru: "{ability}: этого навыка нет среди тех, что профессия даёт на выбор."
        say:
          en: Each pick must be of the group named there (see {Skill}), and not on the profession's list already.
          ru: Каждый выбранный навык должен быть из названной там группы (см. «{Skill}») и не из списка профессии.
    examples:
      - hidden: true
        given: {sheet: {<<: *doctor, profession: bard, picks: [elder_speech]}}
        expect: {problems: []}
      - hidden: true
        given: {sheet: {<<: *doctor, profession: man_at_arms, picks: [melee, melee, stealth]}}
        expect:
          problems:
            - The profession leaves 5 of its skills to pick, not 2.
            - Stealth is not among the skills that this profession may pick.

  check_skills:
    name: {en: Starting skills, ru: Стартовые навыки}
    text:
      en: A point buys a rank. Count ranks without any origin bonus. Tree skills cannot be bought yet.
      ru: Одно очко даёт один ранг. Бонусы происхождения здесь не считают. Навыки дерева пока покупать нельзя.
    source: *skill_points
    ruling:
      en: >-
        All {profession_points} points must be spent. Bonus points go to the class skill or to general skills that
        the profession lacks, never to the tree, and are lost if unspent. The limit of {highest_rank} holds for them
        too.
      ru: >-
        Очки профессии ({profession_points}) тратят полностью. Бонусные идут в классовый навык или в общие навыки вне
        списка профессии, но не в дерево; остаток сгорает. Предел {highest_rank} действует и для них.
    terms:
      listed: {name: {en: Profession skills, ru: Навыки профессии}}
      least: {name: {en: Lowest rank, ru: Наименьший ранг}}
      listed_points: {name: {en: Ranks in profession skills, ru: Ранги в навыках профессии}}
      class_points: {name: {en: Points in the class skill, ru: Очки в классовом навыке}}
      bonus_points: {name: {en: Bonus points, ru: Бонусные очки}}
      bonus_spent: {name: {en: Bonus points spent, ru: Потрачено бонусных очков}}
    inputs: [sheet]
    reads: {en: Check the ranks of the skills, ru: Проверьте ранги навыков}
    steps:
      - listed: unique(sheet.profession.training.skills + sheet.picks)
        hidden: true
      - id: class_limits
        flag: not lowest_rank <= sheet.class_rank <= highest_rank
        say:
          en: The class skill is at {sheet.class_rank}; it must be from {lowest_rank} to {highest_rank}.
          ru: "Классовый навык: {sheet.class_rank}, а нужно от {lowest_rank} до {highest_rank}."
        hidden: true
      - for: ability
        in: [ability for ability in Skill if ability in listed or ability in sheet.skills]
        do:
          - rank: get(sheet.skills, ability, 0)
          - least: lowest_rank if ability in listed else 0
          - id: rank_limits
            flag: not least <= rank <= highest_rank
            say:
              en: "{ability} is at {rank}; it must be from {least} to {highest_rank}."
              ru: "{ability}: {rank}, а нужно от {least} до {highest_rank}."
        say:
          en: >-
            The class skill and each of the profession's general skills, picked ones included, must have a rank from
            {lowest_rank} to {highest_rank}. Any other skill may have up to {highest_rank}.
          ru: >-
            В классовом навыке и в каждом общем навыке профессии, включая выбранные, нужен ранг от {lowest_rank} до
            {highest_rank}. В любом другом — не выше {highest_rank}.
      - listed_points: sum(get(sheet.skills, ability, 0) for ability in listed)
        hidden: true
      - class_points: min(max(profession_points - listed_points, lowest_rank), sheet.class_rank)
        say:
          en: >-
            Spend exactly {profession_points} points on the profession's general skills and the class skill. At least
            {lowest_rank} must go to the class skill.
          ru: >-
            Потратьте на общие навыки профессии и классовый навык все очки профессии, ровно {profession_points}. Из них
            на классовый — не меньше {lowest_rank}.
      - points_spent: listed_points + class_points
        hidden: true
      - id: budget
        flag: points_spent != profession_points
        say:
          en: The profession's skills must take exactly {profession_points} points, not {points_spent}.
          ru: На навыки профессии должно уйти ровно {profession_points}, а не {points_spent}.
        hidden: true
      - id: bonus_points
        bonus_points: get(sheet.stats, Stat.intelligence, 0) + get(sheet.stats, Stat.reflexes, 0)
      - bonus_spent: sum(sheet.skills[ability] for ability in sheet.skills) + sheet.class_rank - points_spent
        say:
          en: >-
            Spend no more than that on general skills outside the profession's list, or on further ranks in the class
            skill. What is left is lost.
          ru: >-
            Их можно потратить на общие навыки вне списка профессии или на новые ранги классового навыка. Остаток
            сгорает.
      - id: bonus_budget
        flag: bonus_spent > bonus_points
        say:
          en: "Too many bonus points are spent: {bonus_spent} against {bonus_points}."
          ru: "Бонусных очков потрачено слишком много: {bonus_spent} при запасе {bonus_points}."
        hidden: true
    examples:
      - {hidden: true, given: {sheet: *doctor}, expect: {problems: []}}
      # Bonus points may finish the class skill: 40 + 4 of the profession's points, then 2 + 12 bonus points.
      - hidden: true
        given: {sheet: {<<: *doctor, skills: {<<: *doctor_skills, business: 4, dodge: 2}}}
        expect: {problems: []}
      - hidden: true
        given: {sheet: {<<: *doctor, skills: {<<: *doctor_skills, business: 0, first_aid: 7}}}
        expect:
          problems:
            - Business is at 0; it must be from 1 to 6.
            - First Aid is at 7; it must be from 0 to 6.
            - The profession's skills must take exactly 44 points, not 42.
            - "Too many bonus points are spent: 15 against 14."
      - hidden: true
        given:
          sheet:
            <<: *doctor
            class_rank: 0
            skills: {<<: *doctor_skills, business: 6, social_etiquette: 6}
        expect:
          problems:
            - The class skill is at 0; it must be from 1 to 6.
            - The profession's skills must take exactly 44 points, not 46.

  money_left:
    name: {en: Money left, ru: Остаток денег}
    text: {en: What stays in the purse after shopping., ru: Что остаётся в кошельке после закупки.}
    source: *gear
    inputs: [sheet]
    unit: crowns
    value: sheet.money + max(sheet.fortune, 0) - sum(item.price * item.quantity for item in sheet.purchases)
    say:
      en: >-
        Add any gain from the life event to the starting money, and take off the price of all purchases. A debt is not
        taken off.
      ru: Прибавьте к стартовым деньгам куш из прошлого, если он есть, и вычтите цену всех покупок. Долг не вычитают.
    examples:
      - hidden: true
        given: {sheet: {<<: *doctor, fortune: 200, purchases: [{name: Rope, price: 20, quantity: 3}]}}
        expect: 1040
      - {hidden: true, given: {sheet: {<<: *doctor, fortune: -1000}}, expect: 900}

  check_sheet:
    name: {en: Checking a sheet, ru: Проверка листа}
    text:
      en: Go through a new character before play. Note every fault, so that the player can fix them all at once.
      ru: Проверьте нового персонажа до игры. Выпишите все нарушения, чтобы игрок исправил их разом.
    source: *creation
    terms:
      kind: {name: {en: Kind of magic, ru: Вид чар}}
      known: {name: {en: Number known, ru: Сколько известно}}
      shortfall: {name: {en: Shortfall, ru: Недостача}, type: int, unit: crowns}
    inputs: [sheet]
    steps:
      - id: homeland
        flag: sheet.race == Race.human and not sheet.homeland.humans
        say:
          en: "{sheet.homeland} is a homeland for non-humans only."
          ru: "{sheet.homeland}: этот край доступен только нелюдям."
      - id: stats
        problems: problems + check_stats(sheet.stats).problems
      - id: picks
        problems: problems + check_picks(sheet).problems
      - id: skills
        problems: problems + check_skills(sheet).problems
      - id: magic
        for: kind
        in: Magic
        do:
          - known: count(spell for spell in sheet.spells if spell.kind == kind)
          - flag: known != sheet.profession.spells
            say:
              en: "{kind}: the profession starts with {sheet.profession.spells}, not {known}."
              ru: "{kind}: профессия даёт {sheet.profession.spells}, а не {known}."
        say:
          en: >-
            A Priest must have exactly {Profession.priest.spells} each of invocations, rituals and hexes. Nobody else
            may have any.
          ru: >-
            У священника заклинаний, ритуалов и проклятий должно быть ровно по {Profession.priest.spells}. У остальных
            чар нет.
      - id: fortune
        flag: abs(sheet.fortune) > largest_fortune
        say:
          en: The life event gives {sheet.fortune} where at most {largest_fortune} either way is allowed.
          ru: Событие из прошлого даёт {sheet.fortune} при пределе {largest_fortune} в любую сторону.
      - shortfall: -money_left(sheet)
      - id: spending
        flag: shortfall > 0
        say:
          en: The purchases cost {shortfall} more than the character has.
          ru: Покупки стоят на {shortfall} больше, чем есть у персонажа.
    examples:
      - {hidden: true, given: {sheet: *doctor}, expect: {problems: []}}
      - hidden: true
        given:
          sheet:
            <<: *doctor
            homeland: mahakam
            class_rank: 5
            spells: [{name: Evil eye, kind: hex, target: 14, cost: 4}]
            purchases: [{name: Horse, price: 950}]
        expect:
          problems:
            - Mahakam is a homeland for non-humans only.
            - The profession's skills must take exactly 44 points, not 43.
            - "Hex: the profession starts with 0, not 1."
            - The purchases cost 50 cr. more than the character has.
      - {hidden: true, given: {sheet: {<<: *doctor, race: dwarf, homeland: mahakam}}, expect: {problems: []}}

  finish_character:
    name: {en: The finished character, ru: Готовый персонаж}
    text:
      en: Add the bonuses and work out everything else that goes on the sheet.
      ru: Прибавьте бонусы и рассчитайте всё остальное, что вписывают в лист.
    source: *creation
    gap:
      en: The GM says what the free gear weighs. To count it, list it among the purchases at no price.
      ru: Вес бесплатного снаряжения назначает мастер. Чтобы учесть его, впишите эти вещи в покупки с нулевой ценой.
    terms:
      bonus: {name: {en: Origin bonus, ru: Бонус происхождения}, signed: true}
      derived: {name: {en: Derived values, ru: Производные характеристики}}
      weight: {name: {en: Weight of the purchases, ru: Вес покупок}, type: number, unit: kg}
    inputs: [sheet]
    outputs:
      - stats
      - skills
      - class_rank
      - vigor
      - reputation
      - hp
      - stamina
      - recovery
      - stun
      - run
      - leap
      - carry_limit
      - melee_bonus
      - natural_armour
      - punch: {name: {en: Punch damage, ru: Урон рукой}, type: dice}
      - kick: {name: {en: Kick damage, ru: Урон ногой}, type: dice}
      - money
      - encumbrance
    steps:
      - require: count(check_sheet(sheet).problems) == 0
      - {stats: sheet.stats, hidden: true}
      - {skills: sheet.skills, hidden: true}
      - class_rank: sheet.class_rank
      - stats[Stat.luck]: stats[Stat.luck] + sheet.family.luck_bonus
      - for: ability
        in: Skill
        do:
          - bonus: origin_bonus(ability, sheet.race, sheet.homeland, sheet.family)
          - when: bonus != 0
            then:
              - skills[ability] += bonus
        say:
          en: Add to each skill its bonuses from race, homeland and family ({origin_bonus}).
          ru: Прибавьте к навыкам бонусы расы, родного края и семьи («{origin_bonus}»).
      - vigor: sheet.profession.vigor
      - reputation: sheet.family.reputation
      - natural_armour: sheet.race.natural_armour
      - derived: derived_stats(stats[Stat.body], stats[Stat.will], stats[Stat.speed], sheet.race)
      - hp: derived.hp
      - stamina: derived.stamina
      - recovery: derived.recovery
      - stun: derived.stun
      - run: derived.run
      - leap: derived.leap
      - carry_limit: derived.carry_limit
      - melee_bonus: derived.melee_bonus
      - punch: Unarmed.punch.damage + melee_bonus
      - kick: Unarmed.kick.damage + melee_bonus
      - money: money_left(sheet)
      - weight: sum(item.weight * item.quantity for item in sheet.purchases)
      - encumbrance: encumbrance_penalty(weight, carry_limit)
    examples:
      - hidden: true
        given: {sheet: *doctor}
        expect:
          skills: {<<: *doctor_skills, education: 6, deduction: 6}
          hp: 30
          stun: 60
          run: 18
          leap: 3
          reputation: 0
          money: 900
      - hidden: true
        given:
          sheet:
            <<: *doctor
            race: dwarf
            homeland: mahakam
            family: peasant
            purchases: [{name: Anvil, price: 100, weight: 45, quantity: 2}]
        expect:
          stats: {intelligence: 8, reflexes: 6, dexterity: 6, body: 6, speed: 6, empathy: 7, craft: 9, will: 7, luck: 6}
          skills: {<<: *doctor_skills, business: 3, physique: 1, crafting: 1}
          carry_limit: 85
          natural_armour: 2
          money: 700
          encumbrance: 1
      - {hidden: true, given: {sheet: {<<: *doctor, class_rank: 7}}, refused: true}

  check_from_sheet:
    name: {en: Check from a sheet, ru: Проверка по листу}
    text:
      en: Use it to try out a general skill before play. Only {make_check} counts wounds, load and the Luck pool.
      ru: Годится, чтобы опробовать общий навык до игры. Раны, перегрузку и запас Удачи учитывает только «{make_check}».
    source: *creation
    inputs:
      - sheet
      - skill: Skill
      - target
      - modifier: {default: 0}
      - luck: {default: 0}
    value: >-
      check(sheet.stats[skill.stat],
            get(sheet.skills, skill, 0) + origin_bonus(skill, sheet.race, sheet.homeland, sheet.family),
            target, modifier, luck)
    say:
      en: Make a {check} with the skill's stat, its rank and its origin bonus, all read from the sheet.
      ru: "{check} с характеристикой навыка, его рангом и бонусом происхождения, взятыми из листа."
    examples:
      - {hidden: true, given: {sheet: *doctor, skill: education, target: 18}, dice: [5], expect: {total: 19}}
      - {hidden: true, given: {sheet: *doctor, skill: stealth, target: 10}, dice: [4], expect: {success: false}}
