# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Basics, ru: Основы}
text:
  en: What the table needs, who decides, and the numbers that describe a character.
  ru: Что нужно для игры, кто принимает решения и какими числами описан персонаж.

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
        - **Each player:** two matching six-sided dice, a character sheet and, if you play on a map, a miniature.
        - **The group:** at least one set of dice with 4, 6, 8, 10, 12 and 20 sides, mostly for damage.
        - **The GM, besides:** a wipe-clean map and coloured markers, a ruler or movement templates, numbered tokens
          for enemies, and a notebook.
      ru: |
        - **Каждому игроку:** пара одинаковых шестигранников, лист персонажа, а при игре на поле ещё и миниатюра.
        - **На всех:** хотя бы один набор костей на 4, 6, 8, 10, 12 и 20 граней для урона и прочих бросков.
        - **Мастеру сверх того:** стираемое поле и цветные маркеры, линейка или шаблоны перемещений, фишки
          с номерами для противников и блокнот.
    gap:
      en: The character sheet and the damage rolls are not in this chapter of the book.
      ru: Листа персонажа и бросков урона в этой главе книги нет.

  last_word:
    name: {en: The last word, ru: Последнее слово}
    source: &basic_rules {en: 'Brutal, Gameplay, "Basic rules"', ru: 'Brutal, «Игровой процесс», «Основные правила»'}
    text:
      en: >-
        The {game_master} may overrule any result that plainly does not fit the story. House rules are welcome, so
        long as the players agree to them before play.
      ru: >-
        {game_master} вправе отменить любой результат, который явно не вяжется с происходящим. Домашние правила
        допустимы, но о них договариваются с игроками до игры.

  rounding_rule:
    name: {en: Rounding, ru: Округление}
    source: *basic_rules
    text:
      en: Use this when a division leaves a fraction.
      ru: Применяется, когда при делении выходит дробь.
    ruling:
      en: >-
        A figure is rounded once, and only where a step says so. "For every so many" counts complete groups only.
      ru: >-
        Число округляется один раз и только там, где это указано. «За каждые столько-то» означает только полные группы.
    inputs:
      - quotient: {name: {en: Quotient, ru: Частное}, type: number}
    value: round(quotient)
    say:
      en: Round the final figure to the nearest whole number. A half goes up.
      ru: Округлите итог до ближайшего целого. Половина округляется вверх.
    examples:
      - {given: {quotient: 3/2}, expect: 2, hidden: true}
      - {given: {quotient: 4/3}, expect: 1, hidden: true}
      - {given: {quotient: 1/2}, expect: 1, hidden: true}
      - {given: {quotient: 1/3}, expect: 0, hidden: true}

  Attribute:
    name: {en: Attributes, ru: Параметры}
    source: &attributes {en: 'Brutal, Gameplay, "Attributes"', ru: 'Brutal, «Игровой процесс», «Параметры»'}
    text:
      en: Each attribute runs from {lowest_attribute} to {highest_attribute}. Higher is better.
      ru: Каждый Параметр имеет значение от {lowest_attribute} до {highest_attribute}. Чем больше, тем лучше.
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
          en: Health and stamina; standing up to wounds, infection and poison.
          ru: Здоровье и запас сил; сопротивление ранам, заразе и ядам.
      agility:
        name: *agility
        short: *agi
        text:
          en: Nimbleness, reflexes, suppleness and balance.
          ru: Проворство, реакция, гибкость и равновесие.
      perception:
        name: {en: Perception, ru: Восприятие}
        short: {en: PER, ru: Восп}
        text:
          en: Keen senses; a feel for time, distance and direction.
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
          en: Making the right impression and winning people over.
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
      en: A skill is learnt. Add its lead attribute, unless the rule for the task names another.
      ru: Навыку обучаются. К нему прибавляют ведущий Параметр, если в правиле для задачи не назван другой.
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
      en: A Quality cannot be trained. Check it as you would a skill, with its value as the Skill Bonus.
      ru: Качество нельзя натренировать. Его проверяют так же, как Навык, а его значение и есть БН.
    gap:
      en: The list of Qualities, and what goes into each, belongs to character creation.
      ru: Список Качеств и их слагаемые относятся к созданию персонажа.
    inputs:
      - attribute
      - addend:
          name: {en: Second attribute or fixed number, ru: Второй Параметр или постоянное число}
          type: int
    value: attribute + addend
    say:
      en: Add two attributes together, or add a fixed number to one, as the Quality says.
      ru: Сложите два Параметра либо Параметр и постоянное число, как указано для этого Качества.
    examples:
      - {given: {attribute: 3, addend: 4}, expect: 7, hidden: true}

  talents_and_traits:
    name: {en: Talents and Traits, ru: Таланты и Особенности}
    source: {en: 'Brutal, Gameplay, "Talents and Traits"', ru: 'Brutal, «Игровой процесс», «Таланты и Особенности»'}
    text:
      en: >-
        A {talent} is earned by practice; a {trait} comes from birth or from a rare turn of fate. They may give a
        bonus to the roll, change movement and load limits, or offset poor light.
      ru: >-
        {talent} нарабатывается практикой, а {trait} достаётся от рождения или по редкому стечению обстоятельств. Они
        могут дать бонус к броску, изменить передвижение и пределы нагрузки или снять штраф за плохой свет.
    gap:
      en: Both are listed under character creation. The GM applies their effects.
      ru: Те и другие перечислены в главе о создании персонажа. Их действие учитывает Мастер.
