# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Race and origin, ru: Раса и происхождение}
text:
  en: Choose one race, one homeland and one family.
  ru: Выберите расу, родной край и семью.

x-sources:
  - &origin
    en: Rubaily guide, step 2
    ru: Руководство «Рубайлы», шаг 2
  - &life_path
    en: Rubaily guide, step 2; rulebook, pp. 30–32
    ru: Руководство «Рубайлы», шаг 2; книга правил, стр. 30–32

terms:
  race: {name: {en: Race, ru: Раса}, type: Race}
  homeland: {name: {en: Homeland, ru: Родной край}, type: Homeland}
  family: {name: {en: Family, ru: Семья}, type: Family}
  skill_bonuses: {name: {en: Skill bonuses, ru: Бонусы к навыкам}, type: map of Skill to int, signed: true}

rules:
  Race:
    name: {en: Races, ru: Расы}
    text:
      en: A race gives lasting bonuses. Natural armour adds to what is worn and never wears down.
      ru: Раса даёт постоянные бонусы. Природная броня добавляется к надетой и не изнашивается.
    source:
      en: Rubaily guide, step 1; rulebook, pp. 21–24; supplement, p. 9
      ru: Руководство «Рубайлы», шаг 1; книга правил, стр. 21–24; дополнение, стр. 9
    provisional:
      en: The guide gives only the dwarf's extra load. The other traits follow fan implementations.
      ru: В руководстве есть только прибавка краснолюда к весу. Остальные черты взяты из любительских программ.
    gap:
      en: A GM who allows witchers takes them from the rulebook.
      ru: Если мастер допускает ведьмаков, он берёт их из книги правил.
    columns:
      - skill_bonuses
      - carry_bonus: {name: {en: Extra load, ru: Прибавка к весу}, type: int, unit: kg, default: 0}
      - natural_armour: {default: 0}
    rows:
      human:
        name: {en: Human, ru: Человек}
        skill_bonuses: {deduction: 1}
        text:
          en: >-
            Up to 3 times a session, may try Courage or Resist Coercion again after a failure and keep the better roll.
          ru: >-
            До 3 раз за игровую встречу может перебросить провал Храбрости или Сопротивления принуждению и взять лучший
            бросок.
        effects:
          roll_modifier:
            - when: with_humans and ability in [Skill.charisma, Skill.seduction, Skill.persuasion]
              then: [modifier += 1]
      elf:
        name: {en: Elf, ru: Эльф}
        skill_bonuses: {fine_arts: 1, archery: 2}
        text:
          en: Readies a bow without an action. Beasts are friendly unless provoked. Needs no roll to find common herbs.
          ru: Готовит лук без действия. Звери дружелюбны, пока их не тронут. Обычные растения находит без броска.
      dwarf:
        name: {en: Dwarf, ru: Краснолюд}
        skill_bonuses: {physique: 1, business: 1}
        carry_bonus: 25
        natural_armour: 2
      halfling:
        name: {en: Halfling, ru: Низушек}
        skill_bonuses: {athletics: 1, wilderness_survival: 2, resist_magic: 5}
        text:
          en: >-
            The survival bonus also helps with animals. May always resist spells on the mind. Blue mutagens and magic
            potions give no benefit.
          ru: >-
            Бонус к Выживанию помогает и с животными. Всегда может сопротивляться чарам разума. Магические зелья
            и синие мутагены ничего не дают.

  Homeland:
    name: {en: Homelands, ru: Родной край}
    text:
      en: A homeland improves one skill. Non-humans may come from any of them.
      ru: Родной край улучшает один навык. Нелюди могут быть родом из любого.
    source: *origin
    ruling:
      en: Non-humans may come from any of these lands.
      ru: Нелюди могут быть родом из любого края.
    columns:
      - skill_bonuses
      - humans:
          name: {en: Open to humans, ru: Доступен людям}
          negative: {en: Closed to humans, ru: Только для нелюдей}
          type: bool
          default: true
    rows:
      redania: {name: {en: Redania, ru: Редания}, skill_bonuses: {education: 1}}
      kaedwen: {name: {en: Kaedwen, ru: Каэдвен}, skill_bonuses: {endurance: 1}}
      temeria: {name: {en: Temeria, ru: Темерия}, skill_bonuses: {charisma: 1}}
      aedirn: {name: {en: Aedirn, ru: Аэдирн}, skill_bonuses: {crafting: 1}}
      lyria_and_rivia: {name: {en: Lyria and Rivia, ru: Лирия и Ривия}, skill_bonuses: {resist_coercion: 1}}
      kovir_and_poviss: {name: {en: Kovir and Poviss, ru: Ковир и Повисс}, skill_bonuses: {business: 1}}
      skellige: {name: {en: Skellige, ru: Скеллиге}, skill_bonuses: {courage: 1}}
      cidaris: {name: {en: Cidaris, ru: Кидарис}, skill_bonuses: {sailing: 1}}
      verden: {name: {en: Verden, ru: Верден}, skill_bonuses: {wilderness_survival: 1}}
      cintra: {name: {en: Cintra, ru: Цинтра}, skill_bonuses: {human_perception: 1}}
      dol_blathanna: {name: {en: Dol Blathanna, ru: Дол Блатанна}, skill_bonuses: {social_etiquette: 1}, humans: false}
      mahakam: {name: {en: Mahakam, ru: Махакам}, skill_bonuses: {crafting: 1}, humans: false}

  Family:
    name: {en: Families, ru: Семья}
    text:
      en: A family gives something to start with. It does not limit the choice of profession.
      ru: Семья даёт кое-что для начала. Выбор профессии от неё не зависит.
    source:
      en: Rubaily guide, step 2; rulebook, p. 28
      ru: Руководство «Рубайлы», шаг 2; книга правил, стр. 28
    gap:
      en: The GM decides what an acquaintance or a friend will do.
      ru: На что готовы знакомые и друзья, решает мастер.
    columns:
      - skill_bonuses: {default: {}}
      - reputation: {signed: true, default: 0}
      - luck_bonus: {name: {en: Luck bonus, ru: Бонус к Удаче}, type: int, signed: true, default: 0}
    rows:
      aristocrat:
        name: {en: Aristocrat, ru: Аристократ}
        text: {en: Papers of descent., ru: Бумаги о происхождении.}
        reputation: 2
      scholar:
        name: {en: Scholar, ru: Интеллигент}
        text: {en: A chronicle., ru: Часослов.}
        skill_bonuses: {education: 1}
      knight:
        name: {en: Knight, ru: Рыцарь}
        text: {en: A personal coat of arms., ru: Личный герб.}
        reputation: 1
      merchant:
        name: {en: Merchant, ru: Торговец}
        text: {en: Two acquaintances., ru: Два контакта.}
      artisan:
        name: {en: Artisan, ru: Ремесленник}
        text: {en: Three diagrams or formulae., ru: Три чертежа или формулы.}
      entertainer:
        name: {en: Entertainer, ru: Артист}
        text: {en: A friend and a musical instrument., ru: Друг и музыкальный инструмент.}
      peasant:
        name: {en: Peasant, ru: Крестьянин}
        text: {en: A lucky charm., ru: Амулет удачи.}
        luck_bonus: 1
      clergy:
        name: {en: Clergy, ru: Священник}
        text: {en: A holy symbol., ru: Символ веры.}
        skill_bonuses: {courage: 1}
      slave:
        name: {en: Born a slave, ru: Рождён в рабстве}
        text:
          en: One tamed beast up to a dog's size, or a bird up to a falcon's.
          ru: Ручной зверь размером до собаки или птица размером до сокола.

  origin_bonus:
    name: {en: Origin bonus to a skill, ru: Бонус происхождения к навыку}
    text:
      en: >-
        It is added to every roll of the skill, and may take it past the starting limit. It is no rank, so it counts
        neither as points spent nor in the price of the next rank.
      ru: >-
        Прибавляется к каждому броску навыка и может вывести его за стартовый предел. Это не ранг: ни в потраченные
        очки, ни в цену следующего ранга он не входит.
    source: *origin
    ruling:
      en: >-
        Origin bonuses are added after points are spent. They stack, may pass the starting limits, and count neither
        towards a required rank nor in the price of the next one.
      ru: >-
        Бонусы происхождения прибавляют после распределения очков. Они складываются, могут выйти за стартовые пределы
        и не влияют ни на обязательный ранг, ни на цену следующего.
    inputs: [{skill: Skill}, race, homeland, family]
    signed: true
    value: >-
      get(race.skill_bonuses, skill, 0) + get(homeland.skill_bonuses, skill, 0) + get(family.skill_bonuses, skill, 0)
    say:
      en: Add up what the race, the homeland and the family give to the skill.
      ru: Сложите всё, что дают навыку раса, родной край и семья.
    examples:
      - text:
          en: A scholar's daughter grew up in Oxenfurt.
          ru: Дочь учёного выросла в Оксенфурте.
        given: {skill: education, race: human, homeland: redania, family: scholar}
        expect: 2
      - {hidden: true, given: {skill: business, race: dwarf, homeland: kovir_and_poviss, family: slave}, expect: 2}
      - {hidden: true, given: {skill: stealth, race: elf, homeland: verden, family: clergy}, expect: 0}

  largest_fortune:
    name: {en: Largest gain or debt, ru: Наибольший куш или долг}
    source: *life_path
    unit: crowns
    value: 1000

  LifeEvent:
    name: {en: Life event, ru: Событие из прошлого}
    text:
      en: >-
        Roll once for what the past has left the character; the rulebook has the details on pp. 30–32. Up to
        {largest_fortune} may be gained or owed. A gain can be spent on starting gear, and a debt is paid later.
      ru: >-
        Один бросок показывает, что оставило персонажу прошлое; подробности — на стр. 30–32 книги правил. Куш или долг —
        до {largest_fortune} включительно. Куш можно потратить при закупке, а долг отдают позже.
    source: *life_path
    ruling:
      en: Roll once. A gain can be spent on starting gear; a debt is owed later and does not lower the starting money.
      ru: Бросок один. Куш можно потратить при закупке; долг отдают позже, стартовых денег он не уменьшает.
    gap:
      en: The GM supplies the sum, the curse and the people.
      ru: Сумму, проклятие и действующих лиц придумывает мастер.
    roll: d10
    rows:
      fortune:
        range: 1-2
        name: {en: Good fortune, ru: Везение}
        text: {en: Money or useful connections., ru: Деньги или полезные связи.}
      misfortune:
        range: 3-4
        name: {en: Misfortune, ru: Невезение}
        text: {en: A debt and perhaps a curse., ru: "Долг и, возможно, проклятие."}
      ally:
        range: 5-6
        name: {en: An ally, ru: Союзник}
        text: {en: Someone is ready to help., ru: Кто-то готов прийти на помощь.}
      enemy:
        range: 7
        name: {en: An enemy, ru: Враг}
        text: {en: Someone nearby wants the character dead., ru: Кто-то неподалёку желает персонажу смерти.}
      love:
        range: 8-10
        name: {en: Love, ru: Любовь}
        text:
          en: Happy or unhappy, it has left its mark, and maybe a child.
          ru: Счастливая или несчастная, она не прошла бесследно; возможно, есть ребёнок.
