# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Weight and load, ru: Вес и нагрузка}
text:
  en: Weights are in metric pounds (met.lb) of {metric_pound}.
  ru: Вес считается в метрических фунтах (фнт) по {metric_pound}.

terms:
  weight:
    name: {en: Weight, ru: Вес}
    text:
      en: Given in metric pounds (met.lb) of {metric_pound}.
      ru: Считается в метрических фунтах (фнт) по {metric_pound}.
    type: number
    min: 0
    unit: lb
  load:
    name: {en: Load, ru: Нагрузка}
    text:
      en: The tier into which all that a character bears falls. Above the Heavy limit they are overloaded.
      ru: Степень, в которую попадает всё, что несёт персонаж. Сверх предела тяжёлой нагрузки он перегружен.
    type: Load
  weight_class:
    name: {en: Weight class, ru: Категория веса}
    text:
      en: The tier into which one object falls by its own weight.
      ru: Степень нагрузки, в которую предмет попадает по собственному весу.
    type: Load
  gear: {name: {en: Other gear, ru: Прочее снаряжение}, type: Load}

rules:
  metric_pound:
    name: {en: Metric pound, ru: Метрический фунт}
    source: &load {en: 'Brutal, Gameplay, "Weight and load"', ru: 'Brutal, «Игровой процесс», «Вес и нагрузка»'}
    value: 0.5
    unit: kg
    hidden: true

  LoadLimit:
    name: {en: Load limits, ru: Пределы нагрузки}
    source: &table {en: 'Brutal, Gameplay, Table 1.7', ru: 'Brutal, «Игровой процесс», таблица 1.7'}
    provisional:
      en: >-
        The source names this table and does not print it. These limits are made up, in proportion to Strength.
        If you own the book, replace them with its figures.
      ru: >-
        В источнике эта таблица названа, но не напечатана. Пределы придуманы и пропорциональны Силе. Если у вас есть
        книга, замените их числами из неё.
    text: {en: The greatest weight in each tier., ru: Наибольший вес для каждой степени нагрузки.}
    screen: true
    by: strength
    columns:
      - unloaded: {like: weight, name: &unloaded {en: Unloaded, ru: Без нагрузки}}
      - light: {like: weight, name: &light {en: Light, ru: Лёгкая}}
      - heavy: {like: weight, name: &heavy {en: Heavy, ru: Тяжёлая}}
      - carry: {like: weight, name: &carry {en: Carry, ru: Нести}}
      - lift: {like: weight, name: &lift {en: Lift, ru: Поднять}}
      - drag: {like: weight, name: &drag {en: Drag, ru: Тащить}}
    require:
      - unloaded <= light <= heavy <= carry <= lift <= drag
    rows:
      1: {unloaded: 10, light: 20, heavy: 30, carry: 50, lift: 70, drag: 140}
      2: {unloaded: 20, light: 40, heavy: 60, carry: 100, lift: 140, drag: 280}
      3: {unloaded: 30, light: 60, heavy: 90, carry: 150, lift: 210, drag: 420}
      4: {unloaded: 40, light: 80, heavy: 120, carry: 200, lift: 280, drag: 560}
      5: {unloaded: 50, light: 100, heavy: 150, carry: 250, lift: 350, drag: 700}
      6: {unloaded: 60, light: 120, heavy: 180, carry: 300, lift: 420, drag: 840}

  load_level:
    name: {en: Finding the load, ru: Степень нагрузки}
    source: *table
    ruling:
      en: A weight equal to a limit belongs to the lighter tier.
      ru: Вес, точно равный пределу, относится к более лёгкой степени.
    reads: {en: "the tier of {weight} on the load limits", ru: "степень, в которую попадает {weight}"}
    inputs: [strength, weight]
    outputs:
      - result: {like: load}
    terms:
      limit: {name: {en: Limits for this Strength, ru: Пределы для этой Силы}}
    steps:
      - limit: LoadLimit[strength]
        hidden: true
      - id: compare
        cases:
          - when: weight <= limit.unloaded
            then: [result: Load.unloaded]
          - when: weight <= limit.light
            then: [result: Load.light]
          - when: weight <= limit.heavy
            then: [result: Load.heavy]
          - when: weight <= limit.carry
            then: [result: Load.carry]
          - when: weight <= limit.lift
            then: [result: Load.lift]
          - when: weight <= limit.drag
            then: [result: Load.drag]
          - otherwise: [result: Load.immovable]
        say:
          en: >-
            In the row for the character's Strength, take the first column whose limit the weight does not exceed. Past
            the last, it is immovable.
          ru: >-
            В строке с Силой персонажа найдите первый столбец, предел которого не превышен. Вес больше последнего не
            сдвинуть.
    examples:
      # Weights are read from the table, so that the examples still hold when the book's limits are typed in.
      - {given: {strength: 3, weight: "LoadLimit[3].heavy"}, expect: heavy, hidden: true}
      - {given: {strength: 1, weight: 0}, expect: unloaded, hidden: true}
      - {given: {strength: 3, weight: "LoadLimit[3].unloaded"}, expect: unloaded, hidden: true}
      - {given: {strength: 2, weight: "LoadLimit[2].light"}, expect: light, hidden: true}
      - {given: {strength: 4, weight: "LoadLimit[4].carry"}, expect: carry, hidden: true}
      - {given: {strength: 5, weight: "LoadLimit[5].lift"}, expect: lift, hidden: true}
      - {given: {strength: 6, weight: "LoadLimit[6].drag"}, expect: drag, hidden: true}
      - {given: {strength: 5, weight: "LoadLimit[6].drag"}, expect: immovable, hidden: true}
      - {given: {strength: 7, weight: 10}, refused: true, hidden: true}

  Load:
    name: {en: Effects of load, ru: Влияние нагрузки}
    source: *load
    text:
      en: >-
        The **load penalty** hinders all Mobility, and Athletics used to climb, jump, swim or otherwise move. Above the
        Heavy limit a character is **overloaded**: they cannot climb or swim, and take it on every active check, as the
        **overload penalty**. A weight being lifted, dragged or thrown gives no penalty to those checks; only other gear
        does.
      ru: >-
        **Штраф за нагрузку** действует на всю Подвижность и на Атлетику при взбирании, прыжках, плавании и ином
        передвижении. Сверх предела тяжёлой нагрузки персонаж **перегружен**: он не может взбираться и плавать, а штраф
        идёт на все активные проверки (**штраф за перегруз**). Груз, который поднимают, тащат или метают, штрафа к этим
        проверкам не даёт: считается только остальное снаряжение.
    ruling:
      en: >-
        Only the present tier applies. The book gives no penalty for the tiers past Carry, so they keep its penalty.
        Load penalties are inconveniences. A weight gives no penalty to the checks for lifting, dragging or throwing
        that same weight, though other gear may.
      ru: >-
        Действует только текущая степень. Для степеней выше «Нести» штраф в книге не указан, взят тот же. Штрафы за
        нагрузку относятся к неудобству. Груз не даёт штрафа к проверкам на то, чтобы его же поднять, тащить или
        метнуть, а вот остальное снаряжение может.
    screen: true
    columns:
      - move_loss: {name: {en: Move lost, ru: Потеря движения}, type: int, unit: m, default: 0}
      - speed_loss: {name: {en: Speed lost, ru: Потеря скорости}, type: int, unit: kmh, default: 0}
      - penalty: {name: {en: Load penalty, ru: Штраф за нагрузку}, default: 0}
      - active_penalty: {like: penalty, name: {en: Overload penalty, ru: Штраф за перегруз}, default: 0}
      - moves_as: {optional: true}
      - can_run: {default: false}
      - can_climb:
          name: {en: Climb, ru: Взбирание}
          negative: {en: Cannot climb, ru: Взбираться нельзя}
          type: bool
          default: false
          hidden: true
      - can_swim:
          name: {en: Swim, ru: Плавание}
          negative: {en: Cannot swim, ru: Плавать нельзя}
          type: bool
          default: false
          hidden: true
      - clock: {optional: true, hidden: true}
      - throw: {optional: true, hidden: true}
    rows:
      unloaded:
        name: *unloaded
        moves_as: normal
        can_run: true
        can_climb: true
        can_swim: true
        throw: unloaded
      light:
        name: *light
        move_loss: 1
        speed_loss: 1
        penalty: -2
        moves_as: normal
        can_run: true
        can_climb: true
        can_swim: true
        clock: light_load
        throw: light
      heavy:
        name: *heavy
        move_loss: 2
        speed_loss: 2
        penalty: -4
        moves_as: normal
        can_run: true
        can_climb: true
        can_swim: true
        clock: heavy_load
        throw: heavy
      carry:
        name: *carry
        penalty: -4
        active_penalty: Load.carry.penalty
        moves_as: difficult
        can_run: true
        clock: overloaded
        throw: carry
      lift:
        name: *lift
        penalty: Load.carry.penalty
        active_penalty: Load.lift.penalty
        moves_as: difficult
      drag:
        name: *drag
        penalty: Load.carry.penalty
        active_penalty: Load.drag.penalty
        moves_as: very_difficult
      immovable:
        name: {en: Immovable, ru: Не сдвинуть}
        penalty: Load.carry.penalty
        active_penalty: Load.immovable.penalty

  load_within_limit:
    name: {en: Load within a limit, ru: Нагрузка в пределе}
    reads: {en: "{load} is within the {tier} limit", ru: "{load} не превышает предела «{tier}»"}
    hidden: true
    inputs: [load, {tier: {like: load, name: {en: Limit, ru: Предел}}}]
    value: load <= tier
    negative: {en: Load past the limit, ru: Нагрузка сверх предела}

  pick_up:
    name: {en: Picking up a weight, ru: Подъём груза}
    source:
      en: Brutal, Gameplay, "Carry", "Lift"
      ru: Brutal, «Игровой процесс», «Нести», «Поднять»
    ruling:
      en: With a weight of the Lift class, being short by {bad_failure} or more tires on this first check too.
      ru: С весом категории «Поднять» {bad_failure} неуспеха или больше утомляют уже на этой, первой проверке.
    text:
      en: With a check, it takes a full action.
      ru: Подъём груза, который требует проверки, занимает полное действие.
    inputs:
      - athletics
      - weight_class
      - free_hands: {default: 2}
      - gear: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - success: {default: false}
      - fatigue: {default: 0}
    steps:
      - require: load_within_limit(weight_class, Load.lift)
      - when: weight_class == Load.lift
        then:
          - require: free_hands == 2
      - when: weight_class <= Load.heavy
        then:
          - success: true
          - stop
      - id: difficulty
        target: Difficulty.hard.target if weight_class == Load.lift else Difficulty.ordinary.target
      - id: attempt
        attempt: check(athletics, target, modifier + gear.active_penalty, roll_bonus)
      - require: attempt.possible
      - success: attempt.success
      - id: tire
        when: weight_class == Load.lift and attempt.failures >= bad_failure
        then:
          - fatigue += fatigue_per_failure
    examples:
      - {given: {athletics: 4, weight_class: lift}, dice: [2, 2], expect: {success: false, fatigue: 1}, hidden: true}
      - {given: {athletics: 4, weight_class: lift}, dice: [2, 3], expect: {success: false, fatigue: 0}, hidden: true}
      - {given: {athletics: 4, weight_class: lift}, dice: [4, 4], expect: {success: true}, hidden: true}
      - {given: {athletics: 4, weight_class: carry}, dice: [3, 3], expect: {success: true}, hidden: true}
      - {given: {athletics: 4, weight_class: carry}, dice: [1, 1], expect: {success: false, fatigue: 0}, hidden: true}
      - {given: {athletics: 0, weight_class: heavy}, dice: [], expect: {success: true}, hidden: true}
      - {given: {athletics: 4, weight_class: lift, free_hands: 1}, refused: true, hidden: true}
      - {given: {athletics: 4, weight_class: drag}, refused: true, hidden: true}

  lift_and_carry:
    name: {en: Moving a lifted weight, ru: Перенос поднятого груза}
    source: {en: 'Brutal, Gameplay, "Lift"', ru: 'Brutal, «Игровой процесс», «Поднять»'}
    ruling:
      en: >-
        On bad ground, Mobility is checked after each repeated Athletics check, with a load penalty only for other gear.
        Feeling the way in total darkness counts as bad ground. The distance assumes one move a round.
      ru: >-
        На сложном рельефе Подвижность проверяется после каждой повторной проверки Атлетики; штраф за нагрузку ей даёт
        только остальное снаряжение. Шаг на ощупь в полной тьме приравнен к сложному рельефу. Дистанция считается
        по одному движению за раунд.
    text:
      en: >-
        A Lift weight can be borne only for rounds. Failing Athletics drops it and ends the effort; one who bears it on
        the back falls too.
      ru: >-
        Вес категории «Поднять» несут считаные раунды. Провалив Атлетику, персонаж роняет груз и останавливается, а с
        грузом на спине падает сам.
    inputs:
      - athletics
      - mobility
      - endurance
      - rounds
      - terrain: {default: normal}
      - on_back:
          name: {en: Borne on the back, ru: Груз на спине}
          negative: {en: Held in the hands, ru: Груз в руках}
          type: bool
          default: false
      - gear: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
      - light: {default: normal, by_name: true}
      - gait: {default: careful, by_name: true}
    outputs:
      - success
      - lasted: {default: 0}
      - distance
      - falls: {default: false}
      - fatigue
    terms:
      heave: {name: {en: Heave, ru: Подъём груза}}
    steps:
      - id: raise
        heave: pick_up(athletics, Load.lift, gear=gear, modifier=modifier, roll_bonus=roll_bonus)
      - success: heave.success
        hidden: true
      - fatigue: heave.fatigue
        hidden: true
      - falls: on_back and not success
        hidden: true
      - checks: checks_due(Clock.lifting, rounds, endurance)
        hidden: true
      - id: carry_on
        for: nth
        in: 1..checks
        while: success
        do:
          - lasted: check_time(Clock.lifting, endurance, nth)
            hidden: true
          - attempt: repeated_check(Clock.lifting, nth, athletics, modifier + gear.active_penalty, roll_bonus)
          - success: attempt.success
          - falls: on_back and not success
          - when: attempt.failures >= bad_failure
            then:
              - fatigue: fatigue_per_failure
          - when: success and effective_terrain(terrain, light=light, gait=gait) > Terrain.normal
            then:
              - footing: check(mobility, Difficulty.hard.target, modifier + gear.penalty, roll_bonus)
              - falls: not footing.success
              - success: footing.success
        say:
          en: |
            After {Clock.lifting.first_after(endurance)} rounds, **check Athletics** against
            {Clock.lifting.difficulty.target}, with any overload penalty. Repeat every
            {Clock.lifting.interval(endurance)} rounds, at a further {Clock.lifting.penalty} each time.

            - **Short by {bad_failure} or more:** add {fatigue_per_failure} fatigue.
            - **Success, on bad terrain or feeling the way in total darkness:** check Mobility against
              {Difficulty.hard.target}, with the load penalty of other gear, or fall and stop.
          ru: |
            Через ({Clock.lifting.first_after(endurance)}) раундов **проверьте Атлетику** против СЗ
            {Clock.lifting.difficulty.target} с учётом перегруза. Повторяйте каждые
            ({Clock.lifting.interval(endurance)}) раундов; каждый повтор даёт ещё {Clock.lifting.penalty}.

            - **Неуспехов {bad_failure} или больше:** усталость растёт на {fatigue_per_failure}.
            - **Успех на плохом рельефе или на ощупь в полной тьме:** проверьте Подвижность против СЗ
              {Difficulty.hard.target} со штрафом за остальное снаряжение; при провале персонаж падает и дальше не идёт.
      - when: success
        then:
          - lasted: rounds
        hidden: true
      - one_move: move_distance(Load.lift, terrain, move, light, gait=gait)
      - distance: lasted * one_move
    examples:
      - text: {en: Boris staggers off with an anvil., ru: Борис уносит наковальню.}
        given: {athletics: 5, mobility: 4, endurance: 3, rounds: 8}
        dice: [3, 4, 3, 3, 3, 3]
        expect: {success: false, lasted: 6, distance: 18}
      - given: {athletics: 5, mobility: 4, endurance: 3, rounds: 3}
        dice: [3, 4]
        expect: {success: true, distance: 9}
        hidden: true
      - given: {athletics: 5, mobility: 4, endurance: 3, rounds: 8, on_back: true}
        dice: [1, 2]
        expect: {success: false, distance: 0, falls: true, fatigue: 1}
        hidden: true
      - given: {athletics: 4, mobility: 4, endurance: 3, rounds: 8, on_back: true}
        dice: [4, 4, 1, 1]
        expect: {lasted: 3, falls: true, fatigue: 1}
        hidden: true
      - given: {athletics: 5, mobility: 4, endurance: 3, rounds: 4, terrain: difficult}
        dice: [3, 4, 3, 3, 3, 4]
        expect: {success: false, distance: 3, falls: true, fatigue: 0}
        hidden: true
      - {given: {athletics: 5, mobility: 4, endurance: 3, rounds: 4}, odds: {success: 35/72}, hidden: true}
      - given: {athletics: 5, mobility: 4, endurance: 3, rounds: 4, light: total_darkness}
        dice: [3, 4, 3, 3, 3, 4]
        expect: {success: false, distance: 3, falls: true}
        hidden: true
      - given: {athletics: 5, mobility: 4, endurance: 3, rounds: 4, light: total_darkness, gait: normal}
        dice: [3, 4, 3, 3]
        expect: {success: true, distance: 12}
        hidden: true

  wheeled_weight:
    name: {en: Weight on wheels, ru: Вес на колёсах}
    source: &dragging {en: 'Brutal, Gameplay, "Drag and roll"', ru: 'Brutal, «Игровой процесс», «Тащить и катить»'}
    text:
      en: What a load counts as on wheels, rollers or the like.
      ru: Расчётный вес груза на колёсах, катках и тому подобном.
    hidden: true
    inputs: [weight]
    value: round(weight / wheel_divisor)
    unit: lb
    examples:
      - {given: {weight: 301}, expect: 151, hidden: true}

  wheel_divisor:
    name: {en: Weight divisor on wheels, ru: Делитель веса на колёсах}
    source: *dragging
    value: 2
    hidden: true

  drag_load:
    name: {en: Dragging a weight, ru: Волочение груза}
    source: *dragging
    text:
      en: >-
        Starting takes a full action. Stones, rubble and bushes usually prevent dragging. On mud or in shallows the GM
        may ease the checks, or multiply their intervals by {easy_drag_multiplier}.
      ru: >-
        Стронуть груз — полное действие. По камням, обломкам и кустам тащить обычно нельзя. На грязи или мелководье
        Мастер может облегчить проверки или умножить отрезки между ними на {easy_drag_multiplier}.
    ruling:
      en: >-
        Being short by {bad_failure} or more tires on the first check too. Starting over resets the clock. The distance
        assumes one move a round. Wheels count only for dragging.
      ru: >-
        {bad_failure} неуспеха или больше утомляют и на первой проверке. Новая попытка обнуляет отсчёт. Дистанция
        считается по одному движению за раунд. Колёса учитываются только при волочении.
    gap:
      en: How much easier good ground makes the checks is up to the GM.
      ru: Насколько удобный грунт облегчает проверки, решает Мастер.
    inputs:
      - strength
      - athletics
      - endurance
      - weight
      - rounds
      - wheeled:
          name: {en: On wheels, ru: На колёсах}
          negative: {en: No wheels, ru: Без колёс}
          type: bool
          default: false
      - easy_ground:
          name: {en: GM lengthens the intervals, ru: Мастер удлинил отрезки}
          negative: {en: Usual intervals, ru: Обычные отрезки}
          type: bool
          default: false
      - gear: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
    outputs:
      - success: {default: false}
      - lasted: {default: 0}
      - distance
      - fatigue: {default: 0}
    terms:
      failures: {name: {en: Shortfall on any check, ru: Неуспехи в любой проверке}}
      one_move: {name: {en: Distance per round, ru: Путь за раунд}, type: int, unit: m}
      stretch: {name: {en: Interval multiplier, ru: Множитель отрезков}}
    steps:
      - when: wheeled
        then:
          - weight: wheeled_weight(weight)
      - require: weight <= LoadLimit[strength].drag
      - modifier += gear.active_penalty
      - id: attempt
        attempt: check(athletics, Difficulty.hard.target, modifier, roll_bonus)
      - require: attempt.possible
      - failures: attempt.failures
        hidden: true
      - id: haul_on
        when: attempt.success
        then:
          # Longer intervals are the same as a clock that runs slower.
          - stretch: easy_drag_multiplier if easy_ground else 1
            hidden: true
          - effort: keep_going(Clock.dragging, ceil(rounds / stretch), endurance, athletics, modifier, roll_bonus)
          - success: effort.success
          - failures: effort.failures
          - lasted: min(effort.lasted * stretch, rounds)
        say:
          en: >-
            Once it has moved for {Clock.dragging.first_after(endurance)} rounds, check again, against
            {Clock.dragging.difficulty.target}. Repeat every {Clock.dragging.interval(endurance)} rounds, at a further
            {Clock.dragging.rise} difficulty each time. After any failure the weight stops, and the character must start
            over.
          ru: >-
            Протащив груз ({Clock.dragging.first_after(endurance)}) раундов, проверьте Атлетику против СЗ
            {Clock.dragging.difficulty.target}. Повторяйте каждые ({Clock.dragging.interval(endurance)}) раундов, всякий
            раз добавляя {Clock.dragging.rise} к СЗ. После любого провала груз встаёт, и всё начинается сначала.
      - id: tire
        when: failures >= bad_failure
        then:
          - fatigue += fatigue_per_failure
      - one_move: move_distance(Load.drag, move=move)
      - distance: lasted * one_move
    examples:
      - text: {en: Boris hauls a chest., ru: Борис волочит сундук.}
        given: {strength: 3, athletics: 5, endurance: 3, weight: "LoadLimit[3].drag", rounds: 9}
        dice: [3, 4, 2, 2, 2, 2]
        expect: {success: false, lasted: 6, distance: 6}
      - given: {strength: 3, athletics: 5, endurance: 3, weight: "LoadLimit[3].drag", rounds: 9}
        dice: [1, 2]
        expect: {success: false, distance: 0, fatigue: 1}
        hidden: true
      - given: {strength: 3, athletics: 2, endurance: 3, weight: "LoadLimit[3].drag", rounds: 9}
        dice: [5, 5, 1, 1]
        expect: {lasted: 3, fatigue: 1}
        hidden: true
      - given:
          strength: 5
          athletics: 5
          endurance: 3
          weight: LoadLimit[6].drag
          rounds: 6
          wheeled: true
          easy_ground: true
        dice: [3, 4]
        expect: {success: true, distance: 6}
        hidden: true
      - given: {strength: 3, athletics: 5, endurance: 3, weight: "LoadLimit[3].drag", rounds: 7, easy_ground: true}
        dice: [3, 4, 1, 1]
        expect: {success: false, lasted: 6, fatigue: 0}
        hidden: true
      - given: {strength: 5, athletics: 5, endurance: 3, weight: "LoadLimit[6].drag", rounds: 1}
        refused: true
        hidden: true

  easy_drag_multiplier:
    name: {en: Interval multiplier on good ground, ru: Множитель отрезков на удобном грунте}
    source: *dragging
    value: 2
    hidden: true
