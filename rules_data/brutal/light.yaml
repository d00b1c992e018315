# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Light, ru: Освещённость}

terms:
  light: {name: {en: Light, ru: Освещённость}, type: Light}
  sudden:
    name: {en: The light has just dropped, ru: Только что резко стемнело}
    negative: {en: No sudden change, ru: Без резкой смены света}
    type: bool
  adapted:
    name: {en: A Trait applies to this light, ru: Есть Особенность для такого света}
    negative: {en: No Trait applies to this light, ru: Нет подходящей Особенности}
    type: bool
  gait: {name: {en: Gait, ru: Способ передвижения}, type: DarkGait}

rules:
  Light:
    name: {en: Light levels, ru: Уровни освещённости}
    source: &light {en: 'Brutal, Gameplay, "Light"', ru: 'Brutal, «Игровой процесс», «Освещённость»'}
    text:
      en: |
        Sight is how far off a human can be made out.

        - **{Light.dim}:** early dawn, deep dusk, moonlight, fog or haze.
        - **{Light.dark}:** a moonless night, a forest at night, a far-off glimmer, dense fog or smoke. Fine detail,
          such as writing, is lost.
        - **{Light.total_darkness}:** no light at all, as in a cave.
      ru: |
        Обзор — расстояние, на котором различим человек.

        - **{Light.dim}:** едва рассвело или почти стемнело, свет луны, дымка или туман.
        - **{Light.dark}:** ночь без луны или в чаще, далёкий отсвет, густой туман или дым. Текст и другие мелочи не
          разобрать.
        - **{Light.total_darkness}:** света нет совсем, как в пещере.
    gap:
      en: Which Traits offset poor light, and how far, belongs to character creation.
      ru: Какие Особенности и насколько помогают при плохом свете, сказано в главе о создании персонажа.
    screen: true
    columns:
      - sight: {name: {en: Sight, ru: Обзор}, type: int, unit: m}
      - penalty: {name: {en: Light penalty, ru: Штраф за освещение}}
      - blind:
          name: {en: Blind, ru: Вслепую}
          negative: {en: Can see, ru: Что-то видно}
          type: bool
          default: false
          hidden: true
      - fine_detail:
          name: {en: Fine detail, ru: Мелкие детали}
          negative: {en: No fine detail, ru: Мелочей не разобрать}
          type: bool
          hidden: true
      - moves_as: {default: normal, hidden: true}
      - balance: {optional: true}
      - at_first: {name: {en: First-round level, ru: В первый раунд}, type: Light}
    rows:
      normal:
        name: {en: Normal light, ru: Нормальное освещение}
        sight: clear_sight
        penalty: 0
        fine_detail: true
        at_first: normal
      dim:
        name: {en: Dim light, ru: Полутьма}
        sight: dim_sight
        penalty: -2
        fine_detail: true
        at_first: dark
      dark:
        name: {en: Dark, ru: Темнота}
        sight: 20
        penalty: -4
        fine_detail: false
        balance: ordinary
        at_first: total_darkness
      total_darkness:
        name: {en: Total darkness, ru: Полная тьма}
        sight: 0
        penalty: -6
        blind: true
        fine_detail: false
        moves_as: difficult
        balance: hard
        at_first: total_darkness

  clear_sight:
    name: {en: Sight in normal light, ru: Обзор при нормальном освещении}
    source: *light
    value: 1000
    unit: m
    hidden: true

  dim_sight:
    name: {en: Sight in dim light, ru: Обзор в полутьме}
    source: *light
    value: round(clear_sight / 4)
    unit: m
    hidden: true

  effective_light:
    name: {en: Effective light, ru: Действующее освещение}
    source: *light
    ruling:
      en: For that round the light counts as one level darker than it is. A change to better light costs nothing.
      ru: На этот раунд освещение считается на уровень темнее настоящего. Переход к лучшему свету ничем не грозит.
    text:
      en: Light that drops suddenly seems worse for one round.
      ru: Если резко стемнело, один раунд кажется ещё темнее.
    reads: {en: the effective light, ru: действующее освещение}
    inputs: [light, {sudden: {default: false}}]
    value: light.at_first if sudden else light
    examples:
      - {given: {light: dim, sudden: true}, expect: dark, hidden: true}
      - {given: {light: total_darkness, sudden: true}, expect: total_darkness, hidden: true}

  sight_range:
    name: {en: Range of sight, ru: Дальность обзора}
    source: *light
    text:
      en: How far away a character can make out another.
      ru: На каком расстоянии персонаж различит другого.
    hidden: true
    inputs: [light, {sudden: {default: false}}]
    value: effective_light(light, sudden).sight
    unit: m
    examples:
      - {given: {light: dim, sudden: true}, expect: 20, hidden: true}
      - {given: {light: normal, sudden: true}, expect: 1000, hidden: true}
      - {given: {light: dim}, expect: 250, hidden: true}
      - {given: {light: dark, sudden: true}, expect: 0, hidden: true}
      - {given: {light: total_darkness}, expect: 0, hidden: true}

  light_penalty:
    name: {en: Sight penalty, ru: Штраф за плохое освещение}
    source: *light
    ruling:
      en: The book lists light penalties twice, for tasks in general and for Awareness. They are one and never add up.
      ru: Штрафы за освещение даны в книге дважды, для задач вообще и для Внимательности. Это один и тот же штраф.
    text:
      en: It applies to any check that relies on sight.
      ru: Он действует на любую проверку, для которой нужно зрение.
    inputs: [light, {sudden: {default: false}}, {adapted: {default: false}}]
    value: 0 if adapted else effective_light(light, sudden).penalty
    signed: true
    examples:
      - {given: {light: total_darkness}, expect: -6, hidden: true}
      - {given: {light: dim, sudden: true}, expect: -4, hidden: true}
      - {given: {light: dark, adapted: true}, expect: 0, hidden: true}

  sight_check:
    name: {en: Noticing by sight, ru: Внимательность и зрение}
    source: *light
    inputs:
      - awareness
      - light
      - target: {default: Difficulty.ordinary.target}
      - sudden: {default: false}
      - adapted: {default: false}
      - pace: {default: walk}
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - success: {default: false}
      - extra: {default: 0}
    steps:
      - id: blind
        when: effective_light(light, sudden).blind and not adapted
        then: [success: false, stop]
      - modifier += light_penalty(light, sudden, adapted) + pace.awareness_penalty + load.active_penalty
      - id: attempt
        attempt: check(awareness, target, modifier, roll_bonus)
      - success: attempt.success
      - extra: attempt.extra
    examples:
      - {given: {awareness: 5, light: dim}, dice: [3, 4], expect: {success: true, extra: 0}, hidden: true}
      - {given: {awareness: 5, light: dim, pace: fast_walk}, dice: [3, 4], expect: {success: false}, hidden: true}
      - {given: {awareness: 12, light: total_darkness}, dice: [], expect: {success: false}, hidden: true}
      - {given: {awareness: 12, light: dark, sudden: true}, dice: [], expect: {success: false}, hidden: true}
      - {given: {awareness: 3, light: total_darkness, adapted: true}, odds: {success: 7/12}, hidden: true}

  DarkGait:
    name: {en: Finding the way in total darkness, ru: Ориентирование в полной тьме}
    source: *light
    text: {en: Feeling the way counts as difficult terrain., ru: Шаг на ощупь считается сложным рельефом.}
    screen: true
    columns:
      - difficulty: {name: {en: Awareness check, ru: Проверка Внимательности}, type: Difficulty}
    rows:
      careful: {name: {en: Feeling the way, ru: На ощупь}, difficulty: simple}
      normal: {name: {en: At normal speed, ru: С обычной скоростью}, difficulty: hard}
      running: {name: {en: Running or charging, ru: Бег или натиск}, difficulty: very_hard}

  move_in_darkness:
    name: {en: Moving in total darkness, ru: Передвижение в полной тьме}
    source: *light
    text:
      en: >-
        Roll each turn, or each stage of a trip. The GM may add a modifier for knowing the place, and chooses where a
        disoriented character goes.
      ru: >-
        Бросайте каждый ход или каждый этап пути. Мастер может дать модификатор за знание места; он же решает, куда идёт
        дезориентированный персонаж.
    ruling:
      en: >-
        These checks do not rely on sight and take no penalty for light. Roll for each turn spent moving or, in
        narrative time, for each stage. A charge counts as running.
      ru: >-
        Эти проверки не связаны со зрением и штрафа за освещение не получают. Бросайте раз за ход движения,
        а в описательном времени — раз за этап. Натиск считается бегом.
    inputs:
      - awareness
      - mobility
      - gait: {default: careful}
      - terrain: {default: normal}
      - load: {default: unloaded}
      - familiarity: {like: modifier, name: {en: Knowing the place, ru: Знание места}, default: 0}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - disoriented:
          name: {en: Disoriented, ru: Дезориентирован}
          negative: {en: Keeps direction, ru: Направление сохранено}
          type: bool
      - falls: {default: false}
    terms:
      dash: {name: {en: Balance while running, ru: Баланс на бегу}}
    steps:
      - id: attempt
        attempt: check(awareness, gait.difficulty.target, modifier + familiarity + load.active_penalty, roll_bonus)
        say:
          en: "**Check Awareness** against your gait's difficulty above, with any overload penalty but none for light."
          ru: "**Проверьте Внимательность** против СЗ из таблицы выше; штраф за перегруз действует, за освещение — нет."
      - disoriented: not attempt.success
      - id: keep_balance
        when: gait == DarkGait.running
        then:
          - dash: run_or_charge(mobility, terrain, load, Light.total_darkness, modifier=modifier, roll_bonus=roll_bonus)
          - falls: dash.falls
    examples:
      - given: {awareness: 5, mobility: 4, gait: running}
        dice: [4, 5, 3, 4]
        expect: {disoriented: false, falls: true}
        hidden: true
      - {given: {awareness: 3, mobility: 0}, dice: [2, 3], expect: {disoriented: false, falls: false}, hidden: true}
      - {given: {awareness: 3, mobility: 0}, dice: [2, 2], expect: {disoriented: true}, hidden: true}
      - {given: {awareness: 3, mobility: 0, gait: normal, familiarity: 2}, odds: {disoriented: 5/12}, hidden: true}
