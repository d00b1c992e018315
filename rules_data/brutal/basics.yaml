# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Basics, ru: Основы}

terms:
  game_master:
    name: {en: Game Master, ru: Мастер Игры}
    abbreviation: {en: GM, ru: МИ}
    text: {en: Runs the game and settles every doubt., ru: Ведёт игру и разрешает все споры.}
  attribute:
    name: {en: Attribute, ru: Параметр}
    text: {en: One of a character's seven inborn abilities., ru: Одна из семи врождённых характеристик персонажа.}
    type: int
    min: lowest_attribute
    max: highest_attribute
  strength:
    name: &strength {en: Strength, ru: Сила}
    text: {en: The attribute behind loads and throws., ru: Параметр для нагрузки и метания.}
    type: int
    min: lowest_attribute
    max: highest_attribute
  endurance:
    name: &endurance {en: Endurance, ru: Выносливость}
    abbreviation: &end {en: END, ru: Вын}
    text: {en: The attribute that sets how long an effort lasts., ru: Параметр для долгих усилий.}
    type: int
    min: lowest_attribute
    max: highest_attribute
  agility:
    name: &agility {en: Agility, ru: Ловкость}
    abbreviation: &agi {en: AGI, ru: Ловк}
    text: {en: The attribute behind leaps and landings., ru: Параметр для прыжков и приземлений.}
    type: int
    min: lowest_attribute
    max: highest_attribute
  skill_rank:
    name: {en: Skill rank, ru: Значение Навыка}
    text:
      en: Training alone, without the attribute.
      ru: Одна только выучка, без Параметра.
    type: int
    min: 0
  skill_bonus:
    name: {en: Skill Bonus, ru: Бонус Навыка}
    abbreviation: {en: SB, ru: БН}
    text:
      en: What a character adds to the dice. It is a skill's rank plus an attribute, or the value of a Quality.
      ru: То, что персонаж прибавляет к костям. Это значение Навыка плюс Параметр либо значение Качества.
    type: int
  athletics:
    name: {en: Athletics, ru: Атлетика}
    text:
      en: The whole Skill Bonus for climbing, jumping, swimming, lifting and throwing.
      ru: Полный БН для взбирания, прыжков, плавания, подъёма и метания тяжестей.
    type: int
  mobility:
    name: {en: Mobility, ru: Подвижность}
    text:
      en: The whole Skill Bonus for keeping one's balance and landing well.
      ru: Полный БН для того, чтобы удержать равновесие или удачно приземлиться.
    type: int
  fortitude:
    name: {en: Fortitude, ru: Стойкость}
    text:
      en: The whole Skill Bonus for withstanding fatigue, disease and lack of air.
      ru: Полный БН против усталости, болезней и нехватки воздуха.
    type: int
  awareness:
    name: {en: Awareness, ru: Внимательность}
    text:
      en: The whole Skill Bonus for noticing things and keeping one's bearings.
      ru: Полный БН для того, чтобы что-то заметить или не сбиться с пути.
    type: int
  talent:
    name: {en: Talent, ru: Талант}
    text:
      en: A knack won by long practice, such as drawing a weapon in an instant.
      ru: Приём, отточенный долгой практикой, например мгновенное выхватывание оружия.
  trait:
    name: {en: Trait, ru: Особенность}
    text:
      en: A gift of birth or of some rare event, such as night vision or quick healing.
      ru: Дар от рождения или след редкого события, например ночное зрение или быстрое заживление ран.

rules:
  equipment:
    name: {en: What you need, ru: Что нужно для игры}
    source: {en: 'Brutal, Gameplay, "Game accessories"', ru: 'Brutal, «Игровой процесс», «Игровые принадлежности»'}
    text:
      en: |
        - **Each player:** two matching d6, a character sheet and, on a map, a miniature.
        - **The group:** dice with 4, 6, 8, 10, 12 and 20 sides, mostly for damage.
        - **The GM:** a wipe-clean map, markers, a ruler or templates, numbered tokens and a notebook.
      ru: |
        - **Каждому игроку:** два одинаковых к6, лист персонажа, а при игре на поле — миниатюра.
        - **На всех:** кости на 4, 6, 8, 10, 12 и 20 граней, в основном для урона.
        - **Мастеру:** стираемое поле, маркеры, линейка или шаблоны, фишки с номерами и блокнот.
    gap:
      en: The character sheet and the damage rolls are not in this chapter of the book.
      ru: Листа персонажа и бросков урона в этой главе книги нет.

  last_word:
    name: {en: The last word, ru: Последнее слово}
    source: &basic_rules {en: 'Brutal, Gameplay, "Basic rules"', ru: 'Brutal, «Игровой процесс», «Основные правила»'}
    text:
      en: The {game_master} (GM) may overrule any result that does not fit the story. Agree on house rules before play.
      ru: >-
        {game_master} вправе отменить любой результат, который не вяжется с происходящим. О домашних правилах
        договариваются до игры.

  rounding_rule:
    name: {en: Rounding, ru: Округление}
    text:
      en: Take the nearest whole number; a half goes up.
      ru: Берите ближайшее целое; половина округляется вверх.
    source: *basic_rules
    ruling:
      en: >-
        A figure is rounded once, and only where a step says so. "For every so many" counts complete groups only.
      ru: >-
        Число округляется один раз и только там, где это указано. «За каждые столько-то» означает только полные группы.
    inputs:
      - quotient: {name: {en: Quotient, ru: Частное}, type: number}
    value: round(quotient)
    examples:
      - {given: {quotient: 3/2}, expect: 2, hidden: true}
      - {given: {quotient: 4/3}, expect: 1, hidden: true}
      - {given: {quotient: 1/2}, expect: 1, hidden: true}
      - {given: {quotient: 1/3}, expect: 0, hidden: true}

  Attribute:
    name: {en: Attributes, ru: Параметры}
    source: &attributes {en: 'Brutal, Gameplay, "Attributes"', ru: 'Brutal, «Игровой процесс», «Параметры»'}
    text:
      en: Each runs from {lowest_attribute} to {highest_attribute}; higher is better.
      ru: "Значения — от {lowest_attribute} до {highest_attribute}: чем больше, тем лучше."
    columns:
      - short: {name: {en: Short form, ru: Сокращение}, type: text}
    rows:
      strength:
        name: *strength
        short: {en: STR, ru: Сила}
        text: {en: Muscle., ru: Крепость мышц.}
      endurance:
        name: *endurance
        short: *end
        text:
          en: Health; withstanding wounds, infection and poison.
          ru: Здоровье и запас сил; сопротивление ранам, заразе и ядам.
      agility:
        name: *agility
        short: *agi
        text:
          en: Reflexes, suppleness and balance.
          ru: Проворство, реакция, гибкость и равновесие.
      perception:
        name: {en: Perception, ru: Восприятие}
        short: {en: PER, ru: Восп}
        text:
          en: The senses, including time, distance and direction.
          ru: Острота чувств; умение оценить время, расстояние и направление.
      intellect:
        name: {en: Intellect, ru: Мышление}
        short: {en: INT, ru: Мышл}
        text:
          en: Wits, good sense and learning.
          ru: Смекалка, здравый смысл и кругозор.
      will:
        name: {en: Will, ru: Воля}
        short: {en: WIL, ru: Воля}
        text:
          en: Focus, nerve and sanity.
          ru: Собранность, самообладание и душевное здоровье.
      charisma:
        name: {en: Charisma, ru: Харизма}
        short: {en: CHA, ru: Хар}
        text:
          en: Winning people over.
          ru: Умение подать себя и завоевать симпатию.

  lowest_attribute:
    name: {en: Lowest attribute, ru: Наименьший Параметр}
    source: *attributes
    value: 1
    hidden: true

  highest_attribute:
    name: {en: Highest attribute, ru: Наибольший Параметр}
    source: *attributes
    value: 6
    hidden: true

  bonus_of_skill:
    name: {en: Skill Bonus of a skill, ru: БН для Навыка}
    source: &skills
      en: Brutal, Gameplay, "Qualities and skills"
      ru: Brutal, «Игровой процесс», «Качества и Навыки»
    text:
      en: A skill is learnt, and goes with its lead attribute unless a rule names another.
      ru: Навыку обучаются. В Бонус Навыка (БН) входит ведущий Параметр, если правило не называет другой.
    gap:
      en: >-
        The list of skills, their lead attributes and the range of ranks belong to character creation. Take each
        Skill Bonus from the character sheet.
      ru: >-
        Список Навыков, их ведущие Параметры и пределы значений относятся к созданию персонажа. Берите готовый БН
        с листа персонажа.
    inputs: [skill_rank, attribute]
    value: skill_rank + attribute
    examples:
      - {given: {skill_rank: 2, attribute: 3}, expect: 5, hidden: true}
      - {given: {skill_rank: 2, attribute: 7}, refused: true, hidden: true}

  bonus_of_quality:
    name: {en: Skill Bonus of a Quality, ru: БН для Качества}
    source: *skills
    text:
      en: A Quality cannot be trained, but is checked like a skill.
      ru: Качество нельзя натренировать, но проверяют его как Навык.
    gap:
      en: The list of Qualities, and what goes into each, belongs to character creation.
      ru: Список Качеств и их слагаемые относятся к созданию персонажа.
    inputs:
      - attribute
      - addend:
          name: {en: Second attribute (or a fixed number), ru: Второй Параметр (или постоянное число)}
          type: int
    value: attribute + addend
    examples:
      - {given: {attribute: 3, addend: 4}, expect: 7, hidden: true}

  talents_and_traits:
    name: {en: Talents and Traits, ru: Таланты и Особенности}
    source: {en: 'Brutal, Gameplay, "Talents and Traits"', ru: 'Brutal, «Игровой процесс», «Таланты и Особенности»'}
    text:
      en: >-
        A {talent} is earned by practice; a {trait} comes from birth or fate. Either may change rolls, movement, load
        limits or sight.
      ru: >-
        {talent} нарабатывается практикой, а {trait} даётся от рождения или судьбой. Они могут влиять на броски,
        передвижение, пределы нагрузки и зрение.
    gap:
      en: Both are listed under character creation. The GM applies any that no supplement has added (see {Talent}).
      ru: >-
        Те и другие перечислены в главе о создании персонажа. Если их не внесло дополнение (см. «{Talent}»), их действие
        учитывает Мастер.
