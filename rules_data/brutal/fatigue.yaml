# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Effort and fatigue, ru: Долгие усилия и усталость}
text:
  en: "Each long effort has its own **clock**: after a while a check falls due, then more, each harder than the last."
  ru: >-
    У каждого долгого усилия свой **отсчёт**: через какое-то время нужна проверка, затем ещё и ещё, и каждая труднее
    предыдущей.

x-short-endurance: &short_endurance
  endurance: {name: {en: END, ru: Вын}}

terms:
  fatigue:
    name: {en: Degrees of fatigue, ru: Степени усталости}
    text:
      en: Gained by failing checks during a long effort. These rules only count them.
      ru: Начисляются за провалы при долгом усилии. Эти правила их только считают.
    type: int
    min: 0
  clock:
    name: {en: Clock, ru: Отсчёт}
    text:
      en: The time spent on one kind of effort, which sets when its checks fall due.
      ru: Время, потраченное на одно усилие; от него зависят сроки проверок.
    type: Clock
  clocks: {name: {en: Clock minutes, ru: Накопленное время по отсчётам}, type: map of Clock to int}
  checks: {name: {en: Checks due, ru: Число проверок}, type: int, min: 0}
  nth: {name: {en: Check number, ru: Номер проверки}, type: int, min: 1}
  elapsed: {name: {en: Already on the clock, ru: Уже отсчитано}, type: int, min: 0, unit: min}
  lasted: {name: {en: Rounds lasted, ru: Выдержано раундов}, type: int, min: 0}
  rest: {name: {en: Rest, ru: Отдых}, type: Rest}
  effort: {name: {en: Repeated checks, ru: Повторные проверки}}

rules:
  Clock:
    name: {en: Repeated checks, ru: Повторные проверки}
    source: &clocks
      en: Brutal, Gameplay, "Movement", "Climbing", "Swimming", "Weight and load"
      ru: Brutal, «Игровой процесс», «Передвижение», «Взбирание», «Плавание», «Вес и нагрузка»
    text:
      en: >-
        Each check after the first adds the penalty, or the rise in difficulty, once more. A check in minutes is made on
        reaching its time, and one who fails may go on until they drop. A check in rounds is made as the next
        round begins (after 2 rounds, in round 3), if the effort continues. END is Endurance.
      ru: >-
        Каждая проверка после первой ещё раз добавляет штраф или рост СЗ. При счёте в минутах бросают, как только настал
        срок, и после провала можно продолжать, пока не свалишься. При счёте в раундах бросают в начале следующего
        раунда (через 2 раунда — в 3-м), если усилие продолжается. Вын — Выносливость.
    ruling:
      en: >-
        Checks grow harder whether they are passed or failed. A mounting penalty in time exceeds {modifier_cap}, and
        from then on every check fails; a rising difficulty has no limit. Each pace and each load has its own clock,
        which waits while it is not in use.

        A check counted in minutes is made on reaching its time, even if the character then stops. One counted in
        rounds is made as the next round begins, provided that the character goes on. Part of an interval calls
        for no check.
      ru: >-
        Проверки усложняются независимо от того, пройдены ли прежние. Накопительный штраф со временем превысит
        {modifier_cap}, и тогда провалены будут все проверки; у роста СЗ предела нет. У каждого темпа и каждой нагрузки
        свой отсчёт, который в перерывах стоит на месте.

        При счёте в минутах проверка делается, как только подошёл срок, даже если персонаж тут же остановится. При счёте
        в раундах — в начале следующего раунда и только если он продолжает. Неполный отрезок проверки не требует.
    gap:
      en: >-
        This chapter of the book does not say what fatigue does, how much of it makes a character collapse, how it
        is shed, or what a Full Rest is. Fatigue gives no penalty here; the GM adds one as a modifier.
      ru: >-
        В этой главе книги не сказано, чем грозит усталость, при какой степени персонаж валится с ног, как она
        проходит и что такое Полный отдых. Штрафа за усталость здесь нет; Мастер вносит его в модификатор.
    screen: true
    columns:
      - skill: {name: {en: Check, ru: Проверка}, type: text}
      - counted_in: {name: {en: Unit, ru: Ед.}, type: TimeUnit}
      - first_after: {name: {en: First after, ru: Первая через}, type: int, inputs: [*short_endurance]}
      - interval: {name: {en: Then every, ru: Затем каждые}, type: int, inputs: [*short_endurance]}
      - difficulty: {name: {en: Difficulty, ru: СЗ}, type: Difficulty}
      - penalty: {default: 0}
      - rise: {name: {en: Rise, ru: Рост СЗ}, type: int, signed: true, default: 0}
      - reset: {name: {en: Reset by, ru: Обнуление}, type: Reset, hidden: true}
    rows:
      fast_walk:
        name: {en: Fast walk, ru: Быстрый шаг}
        skill: &fortitude {en: Fortitude, ru: Стойкость}
        counted_in: minutes
        first_after: 30 * endurance
        interval: 30
        difficulty: ordinary
        penalty: -2
        reset: breather
      speed_march:
        name: {en: Speed march, ru: Маршбросок}
        skill: *fortitude
        counted_in: minutes
        first_after: 30
        interval: 30
        difficulty: ordinary
        penalty: -2
        reset: breather
      long_run:
        name: {en: Long run, ru: Длительный бег}
        skill: *fortitude
        counted_in: minutes
        first_after: 10
        interval: 10
        difficulty: ordinary
        penalty: -2
        reset: breather
      forced_march:
        name: {en: Forced march, ru: Форсированный марш}
        skill: *fortitude
        counted_in: minutes
        first_after: marching_minutes + 30 * endurance
        interval: 30 * endurance
        difficulty: ordinary
        penalty: -2
        reset: full_rest
      light_load:
        name: {en: Light load, ru: Лёгкая нагрузка}
        skill: *fortitude
        counted_in: minutes
        first_after: 60 * endurance
        interval: 60
        difficulty: ordinary
        penalty: -2
        reset: unloading
      heavy_load:
        name: {en: Heavy load, ru: Тяжёлая нагрузка}
        skill: *fortitude
        counted_in: minutes
        first_after: 30 * endurance
        interval: 30
        difficulty: ordinary
        penalty: -2
        reset: unloading
      overloaded:
        name: {en: Overloaded, ru: Перегруз}
        skill: *fortitude
        counted_in: minutes
        first_after: 10 * endurance
        interval: 10
        difficulty: ordinary
        penalty: -2
        reset: unloading
      hanging:
        name: {en: Hanging, ru: Повисание}
        skill: &athletics {en: Athletics, ru: Атлетика}
        counted_in: rounds
        first_after: endurance
        interval: endurance
        difficulty: simple
        penalty: -1
        reset: stopping
      fast_swimming:
        name: {en: Fast swimming, ru: Быстрое плавание}
        skill: *athletics
        counted_in: rounds
        first_after: 0
        interval: endurance
        difficulty: simple
        rise: 2
        reset: stopping
      held_breath:
        name: {en: Held breath, ru: Задержка дыхания}
        skill: *fortitude
        counted_in: rounds
        first_after: endurance
        interval: endurance
        difficulty: simple
        rise: 2
        reset: stopping
      lifting:
        name: {en: Lifted weight, ru: Поднятый груз}
        skill: *athletics
        counted_in: rounds
        first_after: endurance
        interval: endurance
        difficulty: ordinary
        penalty: -2
        reset: stopping
      dragging:
        name: {en: Dragging, ru: Волочение}
        skill: *athletics
        counted_in: rounds
        first_after: endurance
        interval: endurance
        difficulty: simple
        rise: 2
        reset: stopping

  minutes_per_hour:
    name: {en: Minutes in an hour, ru: Минут в часе}
    source: *clocks
    value: 60
    hidden: true

  marching_minutes:
    name: {en: Minutes in a marching day, ru: Минут в дневном переходе}
    source: *clocks
    value: marching_day * minutes_per_hour
    hidden: true

  TimeUnit:
    name: {en: Units of time, ru: Единицы времени}
    source: *clocks
    hidden: true
    rows:
      minutes: {name: {en: min, ru: мин}}
      rounds: {name: {en: rounds, ru: раунд}}

  Reset:
    name: {en: Resetting a clock, ru: Обнуление отсчёта}
    source: &paces
      en: Brutal, Gameplay, "Fast walk", "Speed march", "Long run"
      ru: Brutal, «Игровой процесс», «Быстрый шаг», «Маршбросок», «Длительный бег»
    text:
      en: A reset restarts the clock but removes no fatigue. An unused clock just waits.
      ru: Обнуление начинает отсчёт заново, но усталость не снимает. В перерывах отсчёт просто стоит.
    ruling:
      en: >-
        The walk or the rest must be unbroken. The book gives resets only for the paces and the forced march; a load
        borrows the short rest that resets a pace.
      ru: >-
        Шаг или отдых должны идти без перерыва. Книга описывает обнуление только для темпов и форсированного марша; для
        нагрузки взят тот же короткий отдых, что обнуляет темп.
    screen: true
    rows:
      breather:
        name: {en: Any pace, ru: Любой темп}
        text:
          en: Walk {reset_walk} or rest {reset_rest}, unbroken.
          ru: Без перерыва идти шагом {reset_walk} или отдыхать {reset_rest}.
      unloading:
        name: {en: Any load, ru: Любая нагрузка}
        text:
          en: Rest {reset_rest} unloaded.
          ru: Отдохнуть {reset_rest}, сняв груз.
      full_rest:
        name: {en: Forced march, ru: Форсированный марш}
        text: {en: Only a Full Rest., ru: Только Полный отдых.}
      stopping:
        name: {en: Other efforts, ru: Прочие усилия}
        text: {en: Stop., ru: Прекратить усилие.}

  reset_walk:
    name: {en: Walk that resets a pace, ru: Шаг для обнуления}
    source: *paces
    value: 60
    unit: min
    hidden: true

  reset_rest:
    name: {en: Rest that resets a clock, ru: Отдых для обнуления}
    source: *paces
    value: 10
    unit: min
    hidden: true

  check_time:
    name: {en: When a check falls due, ru: Срок проверки}
    source: *clocks
    text:
      en: The minutes or rounds of effort that pass before a given check.
      ru: Сколько минут или раундов усилия проходит до очередной проверки.
    hidden: true
    inputs: [clock, endurance, {nth: {default: 1}}]
    value: clock.first_after(endurance) + (nth - 1) * clock.interval(endurance)
    examples:
      - {given: {clock: fast_walk, endurance: 3, nth: 2}, expect: 120, hidden: true}
      - {given: {clock: forced_march, endurance: 2, nth: 3}, expect: 540, hidden: true}
      - {given: {clock: fast_swimming, endurance: 4}, expect: 0, hidden: true}

  checks_due:
    name: {en: How many checks fall due, ru: Сколько нужно проверок}
    source: *clocks
    text:
      en: The number of checks that an effort of a given length calls for.
      ru: Число проверок, которых требует усилие заданной длины.
    hidden: true
    inputs:
      - clock
      - duration: {name: {en: Minutes or rounds spent, ru: Прошло минут или раундов}, type: int, min: 0}
      - endurance
    outputs:
      - result: {like: checks}
    terms:
      overtime: {name: {en: Time since the first check, ru: Время после первой проверки}}
      first_due: {name: {en: Time of the first check, ru: Срок первой проверки}}
    steps:
      - first_due: clock.first_after(endurance) + (1 if clock.counted_in == TimeUnit.rounds else 0)
      - overtime: duration - first_due
      - result: 0 if overtime < 0 else 1 + floor(overtime / clock.interval(endurance))
    examples:
      - {given: {clock: fast_walk, duration: 89, endurance: 3}, expect: 0, hidden: true}
      - {given: {clock: fast_walk, duration: 90, endurance: 3}, expect: 1, hidden: true}
      - {given: {clock: speed_march, duration: 89, endurance: 6}, expect: 2, hidden: true}
      - {given: {clock: hanging, duration: 3, endurance: 3}, expect: 0, hidden: true}
      - {given: {clock: hanging, duration: 4, endurance: 3}, expect: 1, hidden: true}
      - {given: {clock: hanging, duration: 7, endurance: 3}, expect: 2, hidden: true}
      - {given: {clock: fast_swimming, duration: 0, endurance: 3}, expect: 0, hidden: true}
      - {given: {clock: fast_swimming, duration: 3, endurance: 3}, expect: 1, hidden: true}

  repeated_check:
    name: {en: Repeated check, ru: Повторная проверка}
    source: *clocks
    text:
      en: One check of a series, made harder by all those before it.
      ru: Одна проверка из серии, усложнённая всеми предыдущими.
    hidden: true
    inputs:
      - clock
      - nth
      - skill_bonus
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [success, failures]
    steps:
      - id: raise_target
        target: clock.difficulty.target + (nth - 1) * clock.rise
      - id: mount_penalty
        modifier: modifier + (nth - 1) * clock.penalty
      - attempt: check(skill_bonus, target, modifier, roll_bonus)
      - success: attempt.success
      - failures: attempt.failures
    examples:
      - {given: {clock: fast_walk, nth: 3, skill_bonus: 6}, dice: [3, 4], expect: {failures: 1}, hidden: true}
      - {given: {clock: long_run, nth: 5, skill_bonus: 6}, dice: [6, 6], expect: {success: true}, hidden: true}
      - {given: {clock: long_run, nth: 6, skill_bonus: 12}, dice: [], expect: {failures: 4}, hidden: true}
      - {given: {clock: hanging, nth: 9, skill_bonus: 4}, dice: [6, 6], expect: {success: true}, hidden: true}
      - {given: {clock: hanging, nth: 10, skill_bonus: 12}, dice: [], expect: {success: false}, hidden: true}
      - {given: {clock: held_breath, nth: 7, skill_bonus: 8}, dice: [6, 6], expect: {success: true}, hidden: true}

  keep_going:
    name: {en: Keeping up an effort, ru: Усилие до первого провала}
    source: *clocks
    text:
      en: For efforts counted in rounds. The first failed check ends them.
      ru: Для усилий со счётом в раундах. Они длятся до первой проваленной проверки.
    hidden: true
    inputs:
      - clock
      - rounds
      - endurance
      - skill_bonus
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - success: {default: true}
      - lasted
      - failures: {default: 0}
    steps:
      - require: clock.counted_in == TimeUnit.rounds
      - checks: checks_due(clock, rounds, endurance)
        hidden: true
      - for: nth
        in: 1..checks
        do:
          - attempt: repeated_check(clock, nth, skill_bonus, modifier, roll_bonus)
          - when: not attempt.success
            then:
              - success: false
              - failures: attempt.failures
              - lasted: check_time(clock, endurance, nth)
              - stop
      - lasted: rounds
    examples:
      - given: {clock: hanging, rounds: 9, endurance: 2, skill_bonus: 3}
        dice: [2, 3, 2, 3]
        expect: {success: false, lasted: 4, failures: 1}
        hidden: true
      - {given: {clock: long_run, rounds: 9, endurance: 2, skill_bonus: 3}, refused: true, hidden: true}

  clock_fatigue:
    name: {en: Fatigue from a long effort, ru: Усталость от долгого усилия}
    source: *clocks
    text:
      en: For efforts counted in minutes. A failed check tires the character, who may still press on until they drop.
      ru: Для усилий со счётом в минутах. Провал утомляет, но персонаж может продолжать, пока не свалится.
    hidden: true
    reads:
      en: Check Fortitude by the {clock} row of {Clock}. Each failure adds {fatigue_per_failure} fatigue
      ru: >-
        Проверяйте Стойкость по строке «{clock}» в таблице «{Clock}». Каждый провал повышает усталость на
        {fatigue_per_failure}
    inputs:
      - clock
      - minutes
      - endurance
      - fortitude
      - elapsed: {default: 0}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - checks
      - fatigue: {default: 0}
    terms:
      made: {name: {en: Checks already made, ru: Уже сделано проверок}}
    steps:
      - require: clock.counted_in == TimeUnit.minutes
      - made: checks_due(clock, elapsed, endurance)
      - checks: checks_due(clock, elapsed + minutes, endurance) - made
      - for: nth
        in: made + 1..made + checks
        do:
          - attempt: repeated_check(clock, nth, fortitude, modifier, roll_bonus)
          - id: tire
            when: not attempt.success
            then:
              - fatigue += fatigue_per_failure
    examples:
      - given: {clock: speed_march, minutes: 20, endurance: 3, fortitude: 5, elapsed: 45}
        dice: [3, 3]
        expect: {checks: 1, fatigue: 1}
        hidden: true
      - {given: {clock: hanging, minutes: 20, endurance: 3, fortitude: 5}, refused: true, hidden: true}

  fatigue_per_failure:
    name: {en: Fatigue for a failure, ru: Усталость за провал}
    source: *clocks
    value: 1
    hidden: true

  pace_fatigue:
    name: {en: Fatigue from a pace, ru: Усталость от темпа}
    source: *paces
    inputs:
      - pace
      - minutes
      - endurance
      - fortitude
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: &tiring
      - checks: {default: 0}
      - fatigue: {default: 0}
    steps:
      - when: pace.clock != none
        then:
          - effort: clock_fatigue(pace.clock, minutes, endurance, fortitude, modifier=modifier, roll_bonus=roll_bonus)
          - checks: effort.checks
          - fatigue: effort.fatigue
        say:
          en: >-
            Faster than a walk, **check Fortitude** by that pace's row of {Clock}. Each failure adds
            {fatigue_per_failure} fatigue.
          ru: >-
            При темпе быстрее шага **проверяйте Стойкость** по его строке в таблице «{Clock}». Каждый провал повышает
            усталость на {fatigue_per_failure}.
    examples:
      - text:
          en: Mara hurries for two hours; her second check takes {Clock.fast_walk.penalty}.
          ru: Мара спешит два часа; вторая проверка идёт со штрафом {Clock.fast_walk.penalty}.
        given: {pace: fast_walk, minutes: 120, endurance: 3, fortitude: 4}
        dice: [3, 4, 3, 4]
        expect: {checks: 2, fatigue: 1}
      - {given: {pace: walk, minutes: 600, endurance: 1, fortitude: 0}, dice: [], expect: {checks: 0}, hidden: true}
      - {given: {pace: long_run, minutes: 9, endurance: 1, fortitude: 0}, dice: [], expect: {checks: 0}, hidden: true}
      - given: {pace: long_run, minutes: 70, endurance: 3, fortitude: 6}
        dice: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
        expect: {checks: 7, fatigue: 2}
        hidden: true
      - given: {pace: speed_march, minutes: 60, endurance: 3, fortitude: 5}
        odds: {fatigue == 0: 35/72, fatigue == 2: 5/72}
        hidden: true

  load_fatigue:
    name: {en: Fatigue from a load, ru: Усталость от нагрузки}
    source: {en: 'Brutal, Gameplay, "Weight and load"', ru: 'Brutal, «Игровой процесс», «Вес и нагрузка»'}
    ruling:
      en: The book omits the unit of the overloaded interval; it is read as minutes.
      ru: У отрезка при перегрузе в книге пропущена единица; принято, что это минуты.
    inputs:
      - load
      - minutes
      - endurance
      - fortitude
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: *tiring
    steps:
      - require: load_within_limit(load, Load.carry)
      - when: load.clock != none
        then:
          - effort: clock_fatigue(load.clock, minutes, endurance, fortitude, modifier=modifier, roll_bonus=roll_bonus)
          - checks: effort.checks
          - fatigue: effort.fatigue
        say:
          en: >-
            Under a load, moving or not, **check Fortitude** by that load's row of {Clock}. Each failure adds
            {fatigue_per_failure} fatigue.
          ru: >-
            Под нагрузкой, на ходу или на месте, **проверяйте Стойкость** по её строке в таблице «{Clock}». Каждый
            провал повышает усталость на {fatigue_per_failure}.
    examples:
      - given: {load: light, minutes: 240, endurance: 3, fortitude: 4}
        dice: [3, 3, 3, 4]
        expect: {checks: 2, fatigue: 1}
        hidden: true
      - {given: {load: heavy, minutes: 89, endurance: 3, fortitude: 4}, dice: [], expect: {checks: 0}, hidden: true}
      - given: {load: heavy, minutes: 120, endurance: 3, fortitude: 4}
        dice: [3, 3, 4, 4]
        expect: {checks: 2, fatigue: 0}
        hidden: true
      - given: {load: carry, minutes: 30, endurance: 2, fortitude: 4}
        dice: [2, 3, 3, 4]
        expect: {checks: 2, fatigue: 2}
        hidden: true
      - {given: {load: unloaded, minutes: 900, endurance: 1, fortitude: 0}, dice: [], expect: {checks: 0}, hidden: true}
      - {given: {load: lift, minutes: 10, endurance: 3, fortitude: 4}, refused: true, hidden: true}

  forced_march:
    name: {en: Forced march, ru: Форсированный марш}
    source: &forced {en: 'Brutal, Gameplay, "Forced march"', ru: 'Brutal, «Игровой процесс», «Форсированный марш»'}
    text:
      en: For a day on the road longer than {marching_day}. Count all travel since the last Full Rest, but not halts.
      ru: Так называется переход дольше {marching_day}. Считайте весь путь с последнего Полного отдыха, кроме привалов.
    ruling:
      en: Travel at any pace counts toward the day. Halts do not.
      ru: В дневной переход входит путь в любом темпе. Привалы не входят.
    inputs:
      - minutes
      - endurance
      - fortitude
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: *tiring
    steps:
      - effort: >-
          clock_fatigue(Clock.forced_march, minutes, endurance, fortitude, modifier=modifier, roll_bonus=roll_bonus)
      - checks: effort.checks
      - fatigue: effort.fatigue
    examples:
      - name: {en: Nine hours on the road, ru: Девять часов в пути}
        given: {minutes: 540, endurance: 3, fortitude: 4}
        dice: [4, 4, 2, 5]
        expect: {checks: 2, fatigue: 1}
        hidden: true
      - {given: {minutes: 449, endurance: 3, fortitude: 4}, dice: [], expect: {checks: 0}, hidden: true}
      - {given: {minutes: 450, endurance: 3, fortitude: 3}, odds: {fatigue == 1: 5/12}, hidden: true}

  Rest:
    name: {en: Halt or Full Rest, ru: Привал или Полный отдых}
    source: *forced
    hidden: true
    rows:
      halt: {name: {en: Halt, ru: Привал}}
      full: {name: {en: Full Rest, ru: Полный отдых}}

  Leg:
    name: {en: Leg of a journey, ru: Этап пути}
    source: &movement {en: 'Brutal, Gameplay, "Movement"', ru: 'Brutal, «Игровой процесс», «Передвижение»'}
    hidden: true
    fields:
      - minutes
      - pace: {default: walk}
      - load: {default: unloaded}
      - terrain: {default: normal}
      - rest: {optional: true}

  journey:
    name: {en: Journey, ru: Путешествие}
    source: *movement
    text:
      en: "Split the trip into legs: each a rest, or a stretch with one pace, load and terrain."
      ru: "Разбейте путь на этапы: каждый — отдых либо отрезок с одним темпом, нагрузкой и рельефом."
    ruling:
      en: >-
        Every check that falls due is made, even when several coincide. Within a leg, roll those for pace, then load,
        then forced march. A Full Rest resets every clock.
      ru: >-
        Делаются все проверки, срок которых настал, даже если они совпали. На каждом этапе бросайте сначала за темп,
        потом за нагрузку, потом за форсированный марш. Полный отдых обнуляет все отсчёты.
    inputs:
      - legs: {name: {en: Legs, ru: Этапы}, type: list of Leg}
      - endurance
      - fortitude
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - clocks: {default: {}}
      - light: {default: normal, by_name: true}
      - gait: {default: careful, by_name: true}
    outputs:
      - distance: {unit: km, default: 0}
      - checks: {name: {en: Checks in all, ru: Всего проверок}, default: 0}
      - fatigue: {name: {en: New fatigue, ru: Полученная усталость}, default: 0}
      - clocks: {name: {en: Final clocks, ru: Отсчёты в конце пути}}
    terms:
      leg: {name: {en: Leg, ru: Этап}}
      running: {name: {en: Running clocks, ru: Идущие отсчёты}, type: list of Clock}
      walked: {name: {en: Unbroken walk, ru: Шаг без перерыва}, unit: min}
      rested: {name: {en: Unbroken rest, ru: Отдых без перерыва}, unit: min}
      unburdened: {name: {en: Rest with no load, ru: Отдых без груза}, unit: min}
    steps:
      - {walked: 0, hidden: true}
      - {rested: 0, hidden: true}
      - {unburdened: 0, hidden: true}
      - for: leg
        in: legs
        do:
          - require: leg.load <= Load.carry
          - id: advance
            when: leg.rest == none
            then:
              - distance: >-
                  distance
                  + travel_speed(leg.pace, leg.load, leg.terrain, light, gait=gait) * leg.minutes / minutes_per_hour
          - running: >-
              ([leg.pace.clock] if leg.rest == none and leg.pace.clock != none else [])
              + ([leg.load.clock] if leg.load.clock != none else [])
              + ([Clock.forced_march] if leg.rest == none else [])
          - id: run_clocks
            for: clock
            in: running
            do:
              - elapsed: get(clocks, clock, 0)
                hidden: true
              - effort: clock_fatigue(clock, leg.minutes, endurance, fortitude, elapsed, modifier, roll_bonus)
              - fatigue += effort.fatigue
              - checks += effort.checks
              - clocks[clock]: elapsed + leg.minutes
                hidden: true
          - walked: walked + leg.minutes if leg.rest == none and leg.pace == Pace.walk else 0
            hidden: true
          - rested: rested + leg.minutes if leg.rest != none else 0
            hidden: true
          - unburdened: unburdened + leg.minutes if leg.rest != none and leg.load == Load.unloaded else 0
            hidden: true
          - id: reset_clocks
            for: clock
            in: clocks
            do:
              - when: >-
                  leg.rest == Rest.full
                  or clock.reset == Reset.breather and (walked >= reset_walk or rested >= reset_rest)
                  or clock.reset == Reset.unloading and unburdened >= reset_rest
                then:
                  - clocks[clock]: 0
        say:
          en: |
            No leg may bear more than the Carry limit. Take each in turn:

            - Unless resting, advance at the {travel_speed}.
            - Add its time to the clocks for pace, load and forced march; at rest, only for a load kept on.
            - In that order, **check Fortitude** as often as is due. Each failure adds {fatigue_per_failure} fatigue,
              which gives later checks no penalty unless the GM sets one.
            - Reset any clocks (see {Reset}). A Full Rest resets them all.
          ru: |
            Вес сверх предела «Нести» в путь не взять. Пройдите этапы по порядку:

            - Если это не отдых, прибавьте пройденное (см. «{travel_speed}»).
            - Прибавьте время к отсчётам темпа, нагрузки и форсированного марша; на отдыхе — только неснятого груза.
            - В том же порядке **проверьте Стойкость** столько раз, сколько подошло сроков. Каждый провал повышает
              усталость на {fatigue_per_failure}; штрафа к следующим проверкам она не даёт, если его не назначит Мастер.
            - Обнулите отсчёты, какие положено (см. «{Reset}»). Полный отдых обнуляет все.
      - distance: round(distance, step=0.001)
        hidden: true
    examples:
      - text:
          en: A halt resets Mara's clock, so her second check takes no penalty.
          ru: Привал обнуляет отсчёт Мары, и вторая проверка идёт без штрафа.
        given:
          legs: [{minutes: 30, pace: speed_march}, {minutes: 10, rest: halt}, {minutes: 30, pace: speed_march}]
          endurance: 3
          fortitude: 4
        dice: [3, 3, 3, 3]
        expect: {distance: 10, checks: 2, fatigue: 0}
      - name: {en: Too short a halt, ru: Слишком короткий привал}
        given:
          legs: [{minutes: 30, pace: speed_march}, {minutes: 9, rest: halt}, {minutes: 30, pace: speed_march}]
          endurance: 3
          fortitude: 4
        dice: [3, 3, 3, 3]
        expect: {checks: 2, fatigue: 1}
        hidden: true
      - name: {en: Two walks make one hour, ru: Два отрезка шага дают час}
        given:
          legs: [{minutes: 9, pace: long_run}, {minutes: 30}, {minutes: 30}, {minutes: 9, pace: long_run}]
          endurance: 3
          fortitude: 4
        dice: []
        expect: {distance: 9.5, checks: 0}
        hidden: true
      - name: {en: A clock waits during a short walk, ru: На коротком шаге отсчёт стоит}
        given:
          legs: [{minutes: 9, pace: long_run}, {minutes: 59}, {minutes: 1, pace: long_run}]
          endurance: 3
          fortitude: 4
        dice: [1, 1]
        expect: {distance: 7.417, checks: 1, fatigue: 1}
        hidden: true
      - name: {en: Three clocks at once, ru: Три отсчёта сразу}
        given:
          legs: [{minutes: 360}, {minutes: 30, pace: fast_walk, load: heavy}]
          endurance: 1
          fortitude: 4
        dice: [3, 3, 2, 3, 1, 1]
        expect: {distance: 32.25, checks: 3, fatigue: 2}
        hidden: true
      - name: {en: A load set down, ru: Груз снят}
        given:
          legs: [{minutes: 50, load: light}, {minutes: 10, rest: halt}, {minutes: 50, load: light}]
          endurance: 1
          fortitude: 4
        dice: []
        expect: {checks: 0}
        hidden: true
      - name: {en: A load kept on, ru: Груз не снят}
        given:
          legs: [{minutes: 50, load: light}, {minutes: 10, rest: halt, load: light}, {minutes: 50, load: light}]
          endurance: 1
          fortitude: 4
        dice: [3, 3]
        expect: {checks: 1, fatigue: 0}
        hidden: true
      - name: {en: A halt does not end the day, ru: Привал не завершает переход}
        given: {legs: [{minutes: 360}, {minutes: 120, rest: halt}, {minutes: 30}], endurance: 1, fortitude: 3}
        odds: {fatigue == 1: 5/12}
        hidden: true
      - name: {en: A Full Rest does, ru: Полный отдых завершает}
        given: {legs: [{minutes: 360}, {minutes: 480, rest: full}, {minutes: 360}], endurance: 1, fortitude: 3}
        dice: []
        expect: {distance: 60, checks: 0}
        hidden: true
      - {given: {legs: [{minutes: 5, load: lift}], endurance: 3, fortitude: 4}, refused: true, hidden: true}
      # An hour of feeling the way at 2.5 km/h, then 6 minutes of running at the full 15 km/h.
      - given: {legs: [{minutes: 60}, {minutes: 6, pace: long_run}], endurance: 3, fortitude: 4, light: total_darkness}
        dice: []
        expect: {distance: 4}
        hidden: true
      - given: {legs: [{minutes: 60}], endurance: 3, fortitude: 4, light: total_darkness, gait: normal}
        dice: []
        expect: {distance: 5}
        hidden: true
