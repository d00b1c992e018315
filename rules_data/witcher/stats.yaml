# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Stats, ru: Характеристики}

x-sources:
  - &stats
    en: Rubaily guide, step 3
    ru: Руководство «Рубайлы», шаг 3
  - &derived
    en: Rubaily guide, step 3; rulebook, p. 48
    ru: Руководство «Рубайлы», шаг 3; книга правил, стр. 48

terms:
  attribute: {name: {en: Stat, ru: Характеристика}, type: Stat}
  stats: {name: {en: Stats, ru: Характеристики}, type: map of Stat to int}
  intelligence: {name: {en: Intelligence, ru: Интеллект}, abbreviation: INT, type: int, min: 0}
  reflexes: {name: {en: Reflexes, ru: Рефлексы}, abbreviation: REF, type: int, min: 0}
  body: {name: {en: Body, ru: Телосложение}, abbreviation: BODY, type: int, min: 1}
  speed: {name: {en: Speed, ru: Скорость}, abbreviation: SPD, type: int, min: 0}
  will: {name: {en: Will, ru: Воля}, abbreviation: WILL, type: int, min: 1}
  hp:
    name: {en: Hit points, ru: Хиты}
    abbreviation: HP
    text:
      en: What damage takes away. Below 0 the character is dying.
      ru: Их отнимает урон. Ниже 0 персонаж на пороге смерти.
    type: int
  stamina:
    name: {en: Stamina, ru: Усталость}
    abbreviation: STA
    text:
      en: A pool that starts full and pays for extra actions and magic.
      ru: Запас сил. Вначале он полон и тратится на дополнительные действия и магию.
    type: int
    min: 0
  recovery:
    name: {en: Recovery, ru: Восстановление}
    abbreviation: REC
    text: {en: How much one rest gives back., ru: Сколько возвращает один отдых.}
    type: int
    min: 0
  stun:
    name: {en: Stun, ru: Запас оглушения}
    abbreviation: STUN
    text:
      en: Non-lethal hit points. Stun saves and death saves depend on it.
      ru: Нелетальные хиты. От них зависят проверка на оглушение и бросок от смерти.
    type: int
    min: 0
  run: {name: {en: Run, ru: Бег}, type: int, unit: m}
  leap: {name: {en: Running leap, ru: Прыжок с разбега}, type: int, unit: m}
  carry_limit: {name: {en: Carrying limit, ru: Переносимый вес}, type: int, min: 0, unit: kg}
  melee_bonus: {name: {en: Melee damage bonus, ru: Бонусный урон в рукопашной}, type: int, signed: true}
  weight: {name: {en: Weight, ru: Вес}, type: number, min: 0, unit: kg}
  encumbrance:
    name: {en: Encumbrance, ru: Перегрузка}
    text:
      en: The points that too heavy a load takes from each stat but Luck.
      ru: Сколько очков лишний груз отнимает у каждой характеристики, кроме Удачи.
    type: int
    min: 0
  reputation:
    name: {en: Reputation, ru: Репутация}
    text: {en: How widely the character is known., ru: Насколько широко известен персонаж.}
    type: int
    min: 0

rules:
  Stat:
    name: {en: The nine stats, ru: Девять характеристик}
    text:
      en: An ordinary person has 4 or 5 in each. Luck is spent; the others are simply added to rolls.
      ru: У обычного человека каждая равна 4 или 5. Удачу тратят, остальные просто прибавляют к броскам.
    source: *stats
    columns:
      - short: {name: {en: On the sheet, ru: В листе}, type: text}
    rows:
      intelligence: {name: {en: Intelligence, ru: Интеллект}, short: INT}
      reflexes:
        name: {en: Reflexes, ru: Рефлексы}
        short: REF
        text: {en: Close combat., ru: Ближний бой.}
      dexterity:
        name: {en: Dexterity, ru: Ловкость}
        short: DEX
        text: {en: Ranged combat., ru: Дальний бой.}
      body:
        name: {en: Body, ru: Телосложение}
        short: BODY
        text: {en: Strength and toughness., ru: Сила и выносливость.}
      speed: {name: {en: Speed, ru: Скорость}, short: SPD}
      empathy:
        name: {en: Empathy, ru: Эмпатия}
        short: EMP
        text: {en: A way with people., ru: Умение ладить с людьми.}
      craft: {name: {en: Craft, ru: Ремесло}, short: CRA}
      will: {name: {en: Will, ru: Воля}, short: WILL}
      luck: {name: {en: Luck, ru: Удача}, short: LUCK}

  derived_stats:
    name: {en: Derived values, ru: Производные характеристики}
    text:
      en: >-
        Work these out for a new character, and again whenever a stat is raised. Wounds and encumbrance shorten only the
        run and the leap.
      ru: >-
        Рассчитайте их при создании персонажа и заново после каждого повышения характеристики. Раны и перегрузка
        сокращают только бег и прыжок.
    source: *derived
    ruling:
      en: Wounds and encumbrance shorten the run and the leap. The other values follow only lasting changes.
      ru: Раны и перегрузка сокращают бег и прыжок. Остальное меняется только вместе с самой характеристикой.
    provisional:
      en: The guide only cites the table of hit points, Stamina, Recovery and Stun. Ours follow fan implementations.
      ru: >-
        На таблицу хитов, Усталости, Восстановления и запаса оглушения руководство лишь ссылается. Значения взяты
        из любительских программ.
    terms:
      physical: {name: {en: Physical score, ru: Физический показатель}}
    inputs:
      - body
      - will
      - speed
      - race: {default: human}
    outputs: [hp, stamina, recovery, stun, run, leap, carry_limit, melee_bonus]
    steps:
      - {id: physical, physical: round((body + will) / 2)}
      - {id: hp, hp: 5 * physical}
      - {id: stamina, stamina: 5 * physical}
      - {id: recovery, recovery: physical}
      - {id: stun, stun: 10 * physical}
      - {id: run, run: run_factor * speed}
      - {id: leap, leap: round(0.6 * speed)}
      - {id: carry_limit, carry_limit: 10 * body + race.carry_bonus}
      - id: melee_bonus
        melee_bonus: MeleeBonus[body].melee_bonus
    examples:
      - text:
          en: A sturdy recruit fills in his sheet.
          ru: Крепкий новобранец заполняет свой лист.
        given: {body: 7, will: 6, speed: 7}
        expect: {hp: 30, stamina: 30, recovery: 6, stun: 60, run: 21, leap: 4, carry_limit: 70, melee_bonus: 2}
      - hidden: true
        given: {body: 10, will: 10, speed: 5, race: dwarf}
        expect: {hp: 50, stun: 100, leap: 3, carry_limit: 125, melee_bonus: 4}
      - {hidden: true, given: {body: 2, will: 2, speed: 2}, expect: {hp: 10, run: 6, leap: 1, melee_bonus: -4}}
      - {hidden: true, given: {body: 13, will: 13, speed: 10}, expect: {hp: 65, stun: 130, melee_bonus: 8}}
      - {hidden: true, given: {body: 0, will: 5, speed: 5}, refused: true}
    tabulate:
      - name: {en: Hit points and Stamina, ru: Хиты и Усталость}
        show: hp
        down: {body: 2..10}
        across: {will: 2..10}
        given: {speed: 5}

  run_factor:
    name: {en: Metres run per point of Speed, ru: Метров бега за очко Скорости}
    source: *stats
    hidden: true
    value: 3

  MeleeBonus:
    name: {en: Melee damage bonus, ru: Бонусный урон в рукопашной}
    text:
      en: Add it to the damage of unarmed blows and melee weapons.
      ru: Прибавляется к урону без оружия и оружием ближнего боя.
    source: *derived
    provisional:
      en: The guide only cites this table. Ours follows fan implementations, which stop at Body 13.
      ru: Руководство лишь ссылается на эту таблицу. Она взята из любительских программ, где кончается на 13.
    screen: true
    by: body
    columns: [melee_bonus]
    rows:
      1-2: {melee_bonus: -4}
      3-4: {melee_bonus: -2}
      5-6: {melee_bonus: 0}
      7-8: {melee_bonus: +2}
      9-10: {melee_bonus: +4}
      11-12: {melee_bonus: +6}
      13+: {melee_bonus: +8}

  overload_step:
    name: {en: Excess weight per point, ru: Лишний вес на одно очко}
    source: *stats
    hidden: true
    unit: kg
    value: 5

  encumbrance_penalty:
    name: {en: Encumbrance, ru: Перегрузка}
    text:
      en: Too heavy a load lowers the stats for as long as it is carried. The carrying limit itself does not drop.
      ru: Пока персонаж несёт лишний груз, его характеристики снижены. Сам переносимый вес при этом не уменьшается.
    source: *stats
    ruling:
      en: Luck is not lowered, and the limit itself comes from unreduced Body.
      ru: Удача не снижается, а сам переносимый вес считают по полному Телосложению.
    screen: true
    inputs: [weight, carry_limit]
    reads:
      en: 1 for each full {overload_step} of {weight} over {carry_limit}
      ru: 1 за каждые полные {overload_step}, на которые {weight} больше, чем {carry_limit}
    value: round(max(weight - carry_limit, 0) / overload_step)
    say:
      en: Each full {overload_step} over the carrying limit takes a point from every stat but Luck.
      ru: Каждые полные {overload_step} сверх переносимого веса отнимают по очку у всех характеристик, кроме Удачи.
    examples:
      - text:
          en: A pedlar shoulders all his stock.
          ru: Коробейник взваливает на себя весь товар.
        given: {weight: 62, carry_limit: 50}
        expect: 2
      - {hidden: true, given: {weight: 10, carry_limit: 50}, expect: 0}
      - {hidden: true, given: {weight: 54.9, carry_limit: 50}, expect: 0}
      - {hidden: true, given: {weight: 55, carry_limit: 50}, expect: 1}
