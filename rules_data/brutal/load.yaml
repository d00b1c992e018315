# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Weight and load, ru: Вес и нагрузка}
text:
  en: What a character can wear, carry, lift and drag. Weights are in metric pounds of {metric_pound}.
  ru: Сколько персонаж может надеть, унести, поднять и утащить. Вес считается в метрических фунтах по {metric_pound}.

x-too-hard: &too_hard
  require: attempt.possible
  say:
    en: With a penalty of more than {modifier_cap} this cannot be attempted.
    ru: При штрафе больше {modifier_cap} нельзя даже попытаться.
  hidden: true

terms:
  weight:
    name: {en: Weight, ru: Вес}
    text:
      en: Given in metric pounds (lb) of {metric_pound}.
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
  gear: {name: {en: Load of other gear, ru: Нагрузка от снаряжения}, type: Load}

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
    text:
      en: The greatest weight in each tier. Talents and Traits may change these limits.
      ru: Наибольший вес для каждой степени нагрузки. Таланты и Особенности могут менять эти пределы.
    provisional:
      en: >-
        The source names this table and does not print it. These limits are made up, in proportion to Strength.
        If you own the book, replace them with its figures.
      ru: >-
        В источнике эта таблица названа, но не напечатана. Пределы придуманы и пропорциональны Силе. Если у вас есть
        книга, замените их числами из неё.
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
    text:
      en: Compare the weight with the limits for the character's Strength.
      ru: Сравните вес с пределами для Силы персонажа.
    ruling:
      en: A weight equal to a limit belongs to the lighter tier.
      ru: Вес, точно равный пределу, относится к более лёгкой степени.
    inputs: [strength, weight]
    outputs:
      - result: {like: load}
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
            In {LoadLimit}, take the first column whose limit the weight does not exceed. Past the last, it cannot be
            moved.
          ru: >-
            В таблице «{LoadLimit}» найдите первый столбец, предел которого не превышен. Вес больше последнего не
            сдвинуть.
    examples:
      # Weights are read from the table, so that the examples still hold when the book's limits are typed in.
      - {given: {strength: 3, weight: "LoadLimit[3].heavy"}, expect: heavy}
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
        The load penalty hinders every check of Mobility, and Athletics when used for climbing, jumping, swimming and
        the like. Above the Heavy limit a character is **overloaded**, and takes it on every active check. Even a light
        load tires in time (see {load_fatigue}).
      ru: >-
        Штраф за нагрузку действует на все проверки Подвижности и на Атлетику при взбирании, прыжках, плавании и тому
        подобном. Сверх предела тяжёлой нагрузки персонаж **перегружен** и получает этот штраф на все активные проверки.
        Даже лёгкая нагрузка со временем утомляет (см. «{load_fatigue}»).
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
      - active_penalty: {like: penalty, name: {en: Overload penalty, ru: Штраф за перегруз}, default: 0, hidden: true}
      - moves_as: {optional: true}
      - can_run: {default: false}
      - can_climb: {name: {en: Climb, ru: Взбирание}, type: bool, default: false}
      - can_swim: {name: {en: Swim, ru: Плавание}, type: bool, default: false}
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

  pick_up:
    name: {en: Picking up a weight, ru: Подъём груза}
    source:
      en: Brutal, Gameplay, "Carry", "Lift"
      ru: Brutal, «Игровой процесс», «Нести», «Поднять»
    text:
      en: Getting anything above the Heavy limit off the ground takes a full action and a check.
      ru: Чтобы оторвать от земли вес сверх предела тяжёлой нагрузки, нужны полное действие и проверка.
    ruling:
      en: With a weight of the Lift class, a bad failure tires on this first check too.
      ru: С весом категории «Поднять» тяжёлый провал утомляет уже на этой, первой проверке.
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
      - require: weight_class <= Load.lift
        say: {en: A weight above the Lift limit cannot be raised., ru: Вес сверх предела «Поднять» не осилить.}
      - require: weight_class < Load.lift or free_hands == 2
        say: {en: A weight of the Lift class takes both hands., ru: Для веса категории «Поднять» нужны обе руки.}
      - when: weight_class <= Load.heavy
        then:
          - success: true
          - stop
        say: {en: Up to the Heavy limit no check is needed., ru: До предела тяжёлой нагрузки проверка не нужна.}
      - id: difficulty
        target: Difficulty.hard.target if weight_class == Load.lift else Difficulty.ordinary.target
        say:
          en: >-
            The difficulty is {Difficulty.ordinary.target} for the Carry class and {Difficulty.hard.target} for the Lift
            class.
          ru: >-
            Для категории «Нести» СЗ равна {Difficulty.ordinary.target}, для категории «Поднять» —
            {Difficulty.hard.target}.
      - id: attempt
        attempt: check(athletics, target, modifier + gear.active_penalty, roll_bonus)
        say:
          en: "{check}: Athletics at that difficulty, with a penalty only if other gear overloads the character."
          ru: "{check} Атлетики против этой СЗ; штраф за нагрузку есть только при перегрузе от остального снаряжения."
      - *too_hard
      - success: attempt.success
        hidden: true
      - id: tire
        when: weight_class == Load.lift and attempt.failures >= bad_failure
        then:
          - fatigue: fatigue_per_failure
        say:
          en: With a weight of the Lift class, {bad_failure} or more failures add {fatigue_per_failure} to fatigue.
          ru: >-
            Если с весом категории «Поднять» неуспехов {bad_failure} или больше, усталость растёт на
            {fatigue_per_failure}.
    examples:
      - {given: {athletics: 4, weight_class: lift}, dice: [2, 2], expect: {success: false, fatigue: 1}}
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
    text:
      en: >-
        Roll when a character raises a weight of the Lift class and staggers along with it. One who fails lets it fall,
        and goes down too if it is on their back.
      ru: >-
        Бросайте, когда персонаж поднимает вес категории «Поднять» и идёт с ним. При провале он роняет груз, а если тот
        на спине — падает вместе с ним.
    ruling:
      en: >-
        On bad ground, Mobility is checked after each repeated Athletics check, with a load penalty only for other gear.
        Feeling the way in total darkness counts as bad ground. The distance assumes one move a round.
      ru: >-
        На сложном рельефе Подвижность проверяется после каждой повторной проверки Атлетики; штраф за нагрузку ей даёт
        только остальное снаряжение. Шаг на ощупь в полной тьме приравнен к сложному рельефу. Дистанция считается
        по одному движению за раунд.
    inputs:
      - athletics
      - mobility
      - endurance
      - rounds
      - terrain: {default: normal}
      - on_back: {name: {en: Borne on the back, ru: Груз на спине}, type: bool, default: false}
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
    steps:
      - id: raise
        heave: pick_up(athletics, Load.lift, gear=gear, modifier=modifier, roll_bonus=roll_bonus)
        say:
          en: Raise the weight (see {pick_up}). If that fails, go no further.
          ru: Поднимите груз (см. «{pick_up}»). Если не вышло, попытка окончена.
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
            hidden: true
          - falls: on_back and not success
            hidden: true
          - when: attempt.failures >= bad_failure
            then:
              - fatigue: fatigue_per_failure
          - when: success and effective_terrain(terrain, light=light, gait=gait) > Terrain.normal
            then:
              - footing: check(mobility, Difficulty.hard.target, modifier + gear.penalty, roll_bonus)
              - falls: not footing.success
              - success: footing.success
                hidden: true
        say:
          en: >-
            Check Athletics against {Clock.lifting.difficulty.target}, with a further {Clock.lifting.penalty} each time
            after the first. For when to roll, see {Clock} ({Clock.lifting}). The first failed check ends the effort,
            and {bad_failure} or more failures add {fatigue_per_failure} to fatigue. On difficult terrain or worse, each
            time also check Mobility against {Difficulty.hard.target} or fall.
          ru: >-
            Проверяйте Атлетику против СЗ {Clock.lifting.difficulty.target} до первого провала; каждая следующая
            проверка получает ещё {Clock.lifting.penalty}. Сроки — в таблице «{Clock}», строка «{Clock.lifting}». Если
            неуспехов {bad_failure} или больше, усталость растёт на {fatigue_per_failure}. На сложном и очень сложном
            рельефе каждый раз проверяйте ещё и Подвижность против СЗ {Difficulty.hard.target}, чтобы не упасть.
      - when: success
        then:
          - lasted: rounds
        hidden: true
      - distance: lasted * move_distance(Load.lift, terrain, move, light, gait=gait)
        say:
          en: For each round lasted, move once under a load of the Lift class (see {move_distance}).
          ru: За каждый выдержанный раунд — одно движение с нагрузкой «Поднять» (см. «{move_distance}»).
    examples:
      - given: {athletics: 5, mobility: 4, endurance: 3, rounds: 8}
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
    ruling:
      en: Wheels count only for dragging.
      ru: Колёса учитываются только при волочении.
    inputs: [weight]
    value: round(weight / 2)
    unit: lb
    examples:
      - {given: {weight: 301}, expect: 151, hidden: true}

  drag_load:
    name: {en: Dragging a weight, ru: Волочение груза}
    source: *dragging
    text:
      en: >-
        Getting a weight moving along the ground takes a full action. After a failure it stops, and the character
        must start over.

        Stones, rubble and bushes will probably make dragging impossible. Shallow water and mud are no hindrance and
        may even help: the GM may then ease the checks or multiply their intervals by {easy_drag_multiplier}.
      ru: >-
        Чтобы стронуть груз волоком, нужно полное действие. После провала груз встаёт, и всё начинается сначала.

        По камням, обломкам и кустам тащить, скорее всего, не выйдет. Мелкая вода и грязь не мешают, а то и помогают:
        тогда Мастер может облегчить проверки или умножить отрезки между ними на {easy_drag_multiplier}.
    ruling:
      en: >-
        A bad failure tires on the first check too. Starting over resets the clock. The distance assumes one move
        a round.
      ru: >-
        Тяжёлый провал утомляет и на первой проверке. Новая попытка обнуляет отсчёт. Дистанция считается по одному
        движению за раунд.
    gap:
      en: How much easier good ground makes the checks is up to the GM.
      ru: Насколько удобный грунт облегчает проверки, решает Мастер.
    inputs:
      - strength
      - athletics
      - endurance
      - weight
      - rounds
      - wheeled: {name: {en: On wheels, ru: На колёсах}, type: bool, default: false}
      - easy_ground: {name: {en: GM lengthens the intervals, ru: Мастер удлинил отрезки}, type: bool, default: false}
      - gear: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
    outputs:
      - success: {default: false}
      - lasted: {default: 0}
      - distance
      - fatigue: {default: 0}
    steps:
      - when: wheeled
        then:
          - weight: wheeled_weight(weight)
        say:
          en: A load on wheels counts for less (see {wheeled_weight}).
          ru: Груз на колёсах считается легче (см. «{wheeled_weight}»).
      - require: weight <= LoadLimit[strength].drag
        say: {en: A weight above the Drag limit cannot be moved., ru: Вес сверх предела «Тащить» не сдвинуть.}
      - modifier: modifier + gear.active_penalty
        hidden: true
      - id: attempt
        attempt: check(athletics, Difficulty.hard.target, modifier, roll_bonus)
        say:
          en: >-
            {check}: Athletics against {Difficulty.hard} ({Difficulty.hard.target}), with a penalty only if other gear
            overloads the character.
          ru: >-
            {check} Атлетики против СЗ {Difficulty.hard.target} ({Difficulty.hard}); штраф за нагрузку есть только при
            перегрузе от остального снаряжения.
      - *too_hard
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
            hidden: true
          - failures: effort.failures
            hidden: true
          - lasted: min(effort.lasted * stretch, rounds)
            hidden: true
        say:
          en: >-
            Once the weight moves, check Athletics against {Clock.dragging.difficulty.target}, at {Clock.dragging.rise}
            to the difficulty each further time, until a check fails. For when to roll, see {Clock} ({Clock.dragging}).
          ru: >-
            Когда груз тронулся, проверяйте Атлетику против СЗ {Clock.dragging.difficulty.target} до первого провала,
            каждый следующий раз с {Clock.dragging.rise} к СЗ. Сроки — в таблице «{Clock}», строка «{Clock.dragging}».
      - id: tire
        when: failures >= bad_failure
        then:
          - fatigue: fatigue_per_failure
        say:
          en: On any of these checks, {bad_failure} or more failures add {fatigue_per_failure} to fatigue.
          ru: Если в проверке Атлетики неуспехов {bad_failure} или больше, усталость растёт на {fatigue_per_failure}.
      - distance: lasted * move_distance(Load.drag, move=move)
        say:
          en: For each round lasted, move once under a load of the Drag class (see {move_distance}).
          ru: За каждый выдержанный раунд — одно движение с нагрузкой «Тащить» (см. «{move_distance}»).
    examples:
      - given: {strength: 3, athletics: 5, endurance: 3, weight: "LoadLimit[3].drag", rounds: 9}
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
