# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Swimming, ru: Плавание}

terms:
  drowning:
    name: {en: Drowning, ru: Тонет}
    negative: {en: Afloat, ru: На плаву}
    type: bool

rules:
  swimming_load:
    name: {en: Load in water, ru: Нагрузка в воде}
    text: {en: Use it throughout this chapter., ru: Так считается нагрузка во всей этой главе.}
    source: &swimming {en: 'Brutal, Gameplay, "Swimming"', ru: 'Brutal, «Игровой процесс», «Плавание»'}
    ruling:
      en: The increased weight counts for everything, from speed and penalties to sinking.
      ru: Увеличенный вес учитывается во всём, от скорости и штрафов до того, пойдёт ли пловец ко дну.
    inputs: [strength, weight]
    value: load_level(strength, weight * weight_in_water)
    examples:
      - {given: {strength: 3, weight: 0}, expect: unloaded, hidden: true}
      - {given: {strength: 3, weight: "LoadLimit[3].drag"}, expect: immovable, hidden: true}

  weight_in_water:
    name: {en: Weight multiplier in water, ru: Множитель веса в воде}
    source: *swimming
    value: 2
    hidden: true

  Water:
    name: {en: Conditions in the water, ru: Условия в воде}
    source: *swimming
    text:
      en: What a character in the water must do depends on the conditions.
      ru: От условий зависит, что приходится делать персонажу в воде.
    hidden: true
    rows:
      calm:
        name: {en: Normal, ru: Обычные}
        text: {en: Swims in any direction without a check., ru: Плывёт в любую сторону без проверок.}
      dangerous:
        name: {en: Dangerous, ru: Опасные}
        text:
          en: Must check every turn (see {dangerous_swim}).
          ru: Каждый ход нужна проверка (см. «{dangerous_swim}»).
      sinking:
        name: {en: Cannot swim, ru: Плыть невозможно}
        text: {en: Goes straight under and starts to suffocate., ru: Сразу идёт ко дну и начинает задыхаться.}

  water_conditions:
    name: {en: Judging the conditions, ru: Оценка условий}
    source: *swimming
    ruling:
      en: A heavy load or any degree of fatigue is enough to make the water dangerous.
      ru: Чтобы условия стали опасными, достаточно тяжёлой нагрузки или любой степени усталости.
    inputs:
      - load: {default: unloaded}
      - fatigue: {default: 0}
      - rough:
          name: {en: Waves or strong current, ru: Волны или сильное течение}
          negative: {en: Still water, ru: Спокойная вода}
          type: bool
          default: false
      - helpless:
          name: {en: Helpless, ru: Беспомощен}
          negative: {en: Able to move, ru: Может двигаться}
          type: bool
          default: false
    outputs:
      - result: {name: {en: Conditions, ru: Условия}, type: Water}
    steps:
      - id: sinking
        when: helpless or not load.can_swim
        then:
          - result: Water.sinking
          - stop
        say:
          en: An overloaded, unconscious, paralysed or tightly bound character sinks at once and starts to suffocate.
          ru: Перегруженный, потерявший сознание, парализованный или крепко связанный сразу тонет и начинает задыхаться.
      - id: danger
        result: Water.dangerous if rough or fatigue > 0 or load >= Load.heavy else Water.calm
        say:
          en: >-
            Waves, a strong current, any fatigue or a heavy load make swimming **dangerous**. Otherwise it needs no
            check.
          ru: >-
            При волнах, сильном течении, любой усталости или тяжёлой нагрузке условия **опасные**. В прочих проверка не
            нужна.
    examples:
      - {given: {load: light}, expect: calm, hidden: true}
      - {given: {load: heavy}, expect: dangerous, hidden: true}
      - {given: {fatigue: 1}, expect: dangerous, hidden: true}
      - {given: {rough: true}, expect: dangerous, hidden: true}
      - {given: {load: carry}, expect: sinking, hidden: true}
      - {given: {helpless: true}, expect: sinking, hidden: true}

  swim_distance:
    name: {en: Swimming speed, ru: Скорость плавания}
    reads: {en: the swimming speed, ru: скорость плавания}
    source: *swimming
    ruling:
      en: A fast swimmer's speed is doubled before it is rounded.
      ru: При быстром плавании скорость удваивается до округления.
    text: {en: Water counts as difficult terrain., ru: Вода считается сложным рельефом.}
    inputs:
      - load: {default: unloaded}
      - fast:
          name: {en: Swimming fast, ru: Быстрое плавание}
          negative: {en: Usual speed, ru: Обычная скорость}
          type: bool
          default: false
      - move: {default: human_move}
    outputs:
      - result: {name: {en: Distance, ru: Дистанция}, type: int, unit: m}
    steps:
      - require: load_allows_swimming(load)
      - stride: move - load.move_loss
      - id: speed_up
        when: fast
        then:
          - stride: stride * fast_swim_multiplier
      - id: divide
        result: max(round(stride / Terrain.difficult.divisor), shortest_move)
    examples:
      - {given: {load: unloaded}, expect: 3, hidden: true}
      - {given: {fast: true}, expect: 5, hidden: true}
      - {given: {load: heavy}, expect: 2, hidden: true}
      - {given: {load: carry}, refused: true, hidden: true}

  load_allows_swimming:
    name: {en: Light enough to swim, ru: Нагрузка позволяет плавать}
    reads: {en: you are not overloaded, ru: нет перегруза}
    hidden: true
    inputs: [load]
    value: load.can_swim
    negative: {en: Too laden to swim, ru: Нагрузка не позволяет плавать}

  fast_swim_multiplier:
    name: {en: Speed multiplier for fast swimming, ru: Множитель скорости быстрого плавания}
    source: *swimming
    value: 2
    hidden: true

  fast_swim:
    name: {en: Swimming fast, ru: Быстрое плавание}
    source: *swimming
    text:
      en: >-
        A failure ends the spurt. Fatigue then makes swimming dangerous, which the distance
        ignores: roll those rounds separately (see {dangerous_swim}).
      ru: >-
        Провал прекращает рывок. Остаток пути посчитан как спокойный, но с усталостью плыть опасно: за эти раунды
        бросайте отдельно (см. «{dangerous_swim}»).
    ruling:
      en: Even the first failure brings fatigue. The distance assumes one move a round.
      ru: Усталость приносит даже первый провал. Дистанция считается по одному движению за раунд.
    inputs:
      - athletics
      - endurance
      - rounds
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
    outputs:
      - lasted
      - distance
      - fatigue: {default: 0}
    terms:
      fast_move: {name: {en: Fast move, ru: Быстрое движение}, unit: m}
      usual_move: {name: {en: Usual move, ru: Обычное движение}, unit: m}
    steps:
      - require: load_allows_swimming(load)
      - require: modifier + load.penalty >= -modifier_cap
      - id: keep_speed
        effort: keep_going(Clock.fast_swimming, rounds, endurance, athletics, modifier + load.penalty, roll_bonus)
        say:
          en: >-
            **Check Athletics** against {Clock.fast_swimming.difficulty.target}, with load penalty, to swim fast for
            {Clock.fast_swimming.interval(endurance)} rounds. Each repeat is at a further {Clock.fast_swimming.rise}
            difficulty.
          ru: >-
            **Проверьте Атлетику** против СЗ {Clock.fast_swimming.difficulty.target} со штрафом за нагрузку, чтобы плыть
            быстро ({Clock.fast_swimming.interval(endurance)}) раундов. Каждый повтор добавляет
            {Clock.fast_swimming.rise} к СЗ.
      - lasted: effort.lasted
      - id: tire
        when: not effort.success
        then:
          - fatigue += fatigue_per_failure
      - fast_move: swim_distance(load, true, move)
      - usual_move: swim_distance(load, false, move)
      - distance: lasted * fast_move + (rounds - lasted) * usual_move
    examples:
      - given: {athletics: 3, endurance: 3, rounds: 5}
        dice: [3, 3, 3, 3]
        expect: {lasted: 3, distance: 21, fatigue: 1}
        hidden: true
      - {given: {athletics: 3, endurance: 3, rounds: 3}, dice: [2, 3], expect: {distance: 15, fatigue: 0}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 3}, dice: [2, 2], expect: {distance: 9, fatigue: 1}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 6}, odds: {fatigue == 0: 35/72}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 3, modifier: -9}, refused: true, hidden: true}

  dangerous_swim:
    name: {en: Swimming in danger, ru: Плавание в опасных условиях}
    source: *swimming
    text: {en: Roll every turn., ru: Бросайте каждый ход.}
    ruling:
      en: There is one check a turn, so surfacing takes the turn.
      ru: Проверка делается раз в ход, так что на всплытие уходит весь ход.
    gap:
      en: >-
        How far the water carries a swimmer is up to the GM. Suffocation, and so the effect of drowning, is not in this
        chapter of the book.
      ru: Как далеко сносит пловца, решает Мастер. Удушья, а значит и последствий для тонущего, в этой главе книги нет.
    inputs:
      - athletics
      - load: {default: unloaded}
      - submerged:
          name: {en: Already drowning, ru: Уже тонет}
          negative: {en: At the surface, ru: На поверхности}
          type: bool
          default: false
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
    outputs:
      - success
      - distance: {default: 0}
      - drowning: {default: false}
    terms:
      stroke: {name: {en: One move in water, ru: Одно движение вплавь}, unit: m}
    steps:
      - require: load_allows_swimming(load)
      - id: attempt
        attempt: check(athletics, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
      - success: attempt.success
      - stroke: swim_distance(load, move=move)
      - id: outcome
        cases:
          - when: success and submerged
            then:
              - drowning: false
          - when: success
            then:
              - distance: stroke
          - when: submerged or attempt.failures >= bad_failure
            then:
              - drowning: true
        say:
          en: |
            Read the result:

            - **Success:** swim one move in any direction, or hold still. A drowning swimmer only surfaces.
            - **Failure:** the water carries the swimmer, and one who is drowning stays under.
            - **Short by {bad_failure} or more:** the swimmer also starts to drown.
          ru: |
            Определите исход:

            - **Успех:** пловец делает одно движение в любую сторону или держится на месте. Тонущий только выныривает.
            - **Провал:** пловца сносит, а тонущий остаётся под водой.
            - **Неуспехов {bad_failure} или больше:** пловец к тому же начинает тонуть.
    examples:
      - text: {en: Boris falls overboard in armour., ru: Борис падает за борт в доспехах.}
        given: {athletics: 4, load: heavy}
        dice: [3, 3]
        expect: {drowning: true}
      - {given: {athletics: 4}, dice: [3, 3], expect: {success: true, distance: 3}, hidden: true}
      - {given: {athletics: 4}, dice: [1, 2], expect: {success: false, distance: 0, drowning: false}, hidden: true}
      - {given: {athletics: 4, submerged: true}, dice: [2, 3], expect: {drowning: true}, hidden: true}
      - {given: {athletics: 4, submerged: true}, dice: [3, 3], expect: {drowning: false, distance: 0}, hidden: true}
      - {given: {athletics: 9, load: heavy, modifier: -5}, dice: [], expect: {drowning: true}, hidden: true}
      - {given: {athletics: 4, load: carry}, refused: true, hidden: true}

  hold_breath:
    name: {en: Swimming under water, ru: Плавание под водой}
    source: *swimming
    inputs:
      - fortitude
      - endurance
      - rounds
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - fatigue: {default: 0}
      - surface_by: {name: {en: Last round to surface, ru: Последний раунд для всплытия}, type: int, optional: true}
    terms:
      failed_in: {name: {en: Round of the failure, ru: Раунд провала}}
    steps:
      - id: stay_down
        effort: keep_going(Clock.held_breath, rounds, endurance, fortitude, modifier, roll_bonus)
        say:
          en: >-
            Breath lasts {Clock.held_breath.first_after(endurance)} rounds. In the next, **check Fortitude** against
            {Clock.held_breath.difficulty.target}. Repeat every {Clock.held_breath.interval(endurance)} rounds, at a
            further {Clock.held_breath.rise} difficulty each time.
          ru: >-
            Дыхания хватает на ({Clock.held_breath.first_after(endurance)}) раундов. В следующем **проверьте Стойкость**
            против СЗ {Clock.held_breath.difficulty.target}. Повторяйте каждые ({Clock.held_breath.interval(endurance)})
            раундов, всякий раз добавляя {Clock.held_breath.rise} к СЗ.
      - id: tire
        when: not effort.success
        then:
          - fatigue: fatigue_per_failure
          - failed_in: effort.lasted + 1
          - surface_by: failed_in + 1
        say:
          en: "Failure adds {fatigue_per_failure} fatigue: surface by the next round, or start to drown and suffocate."
          ru: >-
            Провал повышает усталость на {fatigue_per_failure}: кто не всплывёт в следующем раунде, начнёт тонуть и
            задыхаться.
    examples:
      - text: {en: Mara dives for a key., ru: Мара ныряет за ключом.}
        given: {fortitude: 3, endurance: 3, rounds: 9}
        dice: [3, 3, 3, 3]
        expect: {fatigue: 1, surface_by: 8}
      - {given: {fortitude: 0, endurance: 3, rounds: 3}, dice: [], expect: {fatigue: 0, surface_by: none}, hidden: true}
      - {given: {fortitude: 3, endurance: 3, rounds: 4}, odds: {fatigue == 1: 1/6}, hidden: true}
