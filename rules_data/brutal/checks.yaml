# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Checks, ru: Проверки}
text:
  en: >-
    Dice are for moments of real doubt, when something hangs on the answer. If the situation and the character's
    abilities make the outcome obvious, just say what happens.
  ru: >-
    Бросайте кости, только когда исход неясен и от него что-то зависит. Если из обстановки и способностей персонажа
    всё и так понятно, просто опишите, что произошло.

terms:
  task_difficulty:
    name: {en: Task difficulty, ru: Сложность Задачи}
    abbreviation: {en: TD, ru: СЗ}
    text:
      en: The number that a Check Result must reach.
      ru: Число, которого должен достичь Результат Проверки.
  target: {name: {en: Difficulty, ru: СЗ}, type: int}
  check_roll:
    name: {en: Check roll, ru: Бросок Проверки}
    abbreviation: {en: the roll, ru: БП}
    text:
      en: The sum of the two dice, raised by any bonus to the roll.
      ru: Сумма двух костей с учётом бонуса к броску.
    type: int
  total:
    name: {en: Check Result, ru: Результат Проверки}
    abbreviation: {en: CR, ru: РП}
    text:
      en: The check roll plus the Skill Bonus and the modifier.
      ru: Бросок Проверки плюс БН и модификатор.
    type: int
  success: {name: {en: Success, ru: Успех}, type: bool}
  extra:
    name: {en: Extra successes, ru: Доп. успехи}
    text:
      en: One for each point by which the Check Result beats the difficulty.
      ru: По одному за каждую единицу, на которую РП выше СЗ.
    type: int
    min: 0
  failures:
    name: {en: Failures, ru: Неуспехи}
    text:
      en: One for each point by which the Check Result falls short of the difficulty.
      ru: По одному за каждую единицу, на которую РП ниже СЗ.
    type: int
    min: 0
  snake_eyes:
    name: {en: Snake eyes, ru: Глаза змеи}
    text: {en: Two ones. Also called a total failure., ru: Две единицы. Другое название — полный неуспех.}
    type: bool
  natural_twelve:
    name: {en: Natural twelve, ru: Натуральная дюжина}
    text: {en: Two sixes. Also called a total success., ru: Две шестёрки. Другое название — полный успех.}
    type: bool
  passive:
    name: {en: Passive check, ru: Пассивная проверка}
    text:
      en: A check made by instinct, which costs no action.
      ru: Проверка, которая проходит сама собой и не тратит действий.
    type: bool

rules:
  Difficulty:
    name: {en: Difficulties, ru: Сложности задач}
    source: {en: 'Brutal, Gameplay, Table 1.2', ru: 'Brutal, «Игровой процесс», таблица 1.2'}
    text:
      en: >-
        {task_difficulty} is a number: pick the word that fits the task and read it off. Where a rule names no
        difficulty, it is {Difficulty.ordinary.target}.
      ru: >-
        {task_difficulty} (СЗ) — это число: подберите слово, которое подходит задаче, и найдите его в таблице. Если в
        правиле сложность не названа, СЗ равна {Difficulty.ordinary.target}.
    ruling:
      en: Any whole number may serve as a difficulty. Despite its name, {Difficulty.impossible} is rolled as usual.
      ru: СЗ может быть любым целым числом. {Difficulty.impossible} проверка, вопреки названию, бросается как обычно.
    gap:
      en: Sample tasks for each difficulty are in the book's chapter for the GM.
      ru: Примеры задач каждой сложности вынесены в главу книги «Для мастера».
    screen: true
    columns: [target]
    rows:
      trivial: {name: {en: Trivial, ru: Тривиальная}, target: 4}
      elementary: {name: {en: Elementary, ru: Элементарная}, target: 6}
      simple: {name: {en: Simple, ru: Простая}, target: 8}
      ordinary: {name: {en: Ordinary, ru: Обычная}, target: 10}
      hard: {name: {en: Hard, ru: Сложная}, target: 12}
      very_hard: {name: {en: Very hard, ru: Очень сложная}, target: 14}
      extremely_hard: {name: {en: Extremely hard, ru: Чрезвычайно сложная}, target: 16}
      unreal: {name: {en: Unreal, ru: Нереальная}, target: 18}
      impossible: {name: {en: Impossible, ru: Невозможная}, target: 20}
      human_limit: {name: {en: Limit of human ability, ru: Предел человеческих возможностей}, target: 24}

  check:
    name: {en: Direct check, ru: Прямая проверка}
    source: &core
      en: Brutal, Gameplay, "The core mechanic"
      ru: Brutal, «Игровой процесс», «Основная игромеханика»
    text:
      en: >-
        The usual check: a character against the world. Choose the skill or Quality, set the difficulty and total the
        modifiers, then roll. Meeting the difficulty is enough. Each point above it is an **extra success**, and each
        point short is a **failure**. In an opposed check there is no difficulty, and only the result matters.

        Double ones (*snake eyes*) and double sixes (a *natural twelve*) have a special effect only where an action
        gives one. Otherwise they are a cue to describe a fiasco or a triumph.
      ru: >-
        Основной вид проверки: персонаж против мира. Выберите Навык или Качество, назначьте СЗ, сложите модификаторы
        и бросайте. Для успеха достаточно сравняться с СЗ. Каждая единица сверх неё — это **доп. успех**, каждая
        недостающая — **неуспех**. Во встречной проверке СЗ нет, там важен только результат.

        Две единицы (*глаза змеи*) и две шестёрки (*натуральная дюжина*) дают особый эффект, только если он указан
        в описании действия. В остальных случаях это повод описать конфуз или триумф.
    ruling:
      en: >-
        The book counts extra successes and failures without defining them here; each is one point of margin. Modifiers
        change the result and not the difficulty. Snake eyes and the natural twelve are read from the dice as they fell,
        before any bonus to the roll, and do not by themselves decide the check.
      ru: >-
        Доп. успехи и неуспехи в этой главе книги не определены; принято по одному за единицу разницы. Модификаторы
        меняют РП, а не СЗ. Глаза змеи и натуральная дюжина определяются по выпавшим граням, до бонуса к броску, и сами
        исхода не решают.
    gap:
      en: No action in this chapter of the book gives snake eyes or the natural twelve a special effect.
      ru: Ни одно действие в этой главе книги не даёт особого эффекта глазам змеи или натуральной дюжине.
    screen: true
    inputs:
      - skill_bonus
      - target: {default: Difficulty.ordinary.target}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - opposed: {name: {en: Part of an opposed check, ru: Часть встречной проверки}, type: bool, default: false}
    outputs:
      - possible: {name: {en: Can be made, ru: Проверка возможна}, type: bool}
      - success: {default: false}
      - total: {optional: true}
      - extra: {default: 0}
      - failures: {default: 0}
      - snake_eyes: {default: false}
      - natural_twelve: {default: false}
    steps:
      - possible: modifier >= -modifier_cap
        hidden: true
      - id: impossible
        when: not possible
        then:
          - failures: bad_failure
            hidden: true
          - stop
        say:
          en: With a penalty of more than {modifier_cap} the check cannot be made. It counts as {bad_failure} failures.
          ru: "При штрафе больше {modifier_cap} проверка невозможна и считается проваленной (неуспехов: {bad_failure})."
      - id: cap_bonus
        when: modifier > modifier_cap
        then:
          - modifier: modifier_cap
            hidden: true
        say:
          en: A bonus of more than {modifier_cap} counts as {modifier_cap}.
          ru: Бонус больше {modifier_cap} урезается до {modifier_cap}.
      - id: throw
        check_roll: 2d6
      - id: mark_doubles
        cases:
          - when: check_roll == lowest_roll
            then:
              - snake_eyes: true
          - when: check_roll == highest_roll
            then:
              - natural_twelve: true
        say:
          en: Note double ones or double sixes.
          ru: Отметьте, если выпали две единицы или две шестёрки.
      - id: raise_roll
        when: roll_bonus > 0
        then:
          - check_roll: min(check_roll + roll_bonus, highest_roll)
        say:
          en: Turn the dice up by any bonus to the roll, to at most {highest_roll}.
          ru: Доверните кости на бонус к броску, но не выше {highest_roll}.
      - id: add_up
        total: check_roll + skill_bonus + modifier
      - id: no_target
        when: opposed
        then: [stop]
        hidden: true
      - id: succeed
        when: total >= target
        then:
          - success: true
            hidden: true
          - extra: total - target
        say:
          en: "{total} reaches {target}: **success**."
          ru: "{total} не меньше {target}: **успех**."
      - id: fail
        when: not success
        then:
          - failures: target - total
        say:
          en: "{total} falls short of {target}: **failure**."
          ru: "{total} меньше {target}: **провал**."
    tabulate:
      - name: {en: Chance of success, ru: Шанс успеха}
        show: success
        down:
          target: "[task.target for task in Difficulty if task < Difficulty.human_limit]"
        across:
          skill_bonus: 2..9
        screen: true
      - name: {en: The dice cluster around the middle, ru: Средние значения выпадают чаще}
        show: total
        given: {skill_bonus: 0}
    examples:
      - given: {skill_bonus: 4}
        dice: [3, 4]
        expect: {success: true, total: 11, extra: 1}
      - name: {en: A penalty turns the same dice into a failure, ru: Те же кости со штрафом дают провал}
        given: {skill_bonus: 4, modifier: -4}
        dice: [3, 4]
        expect: {success: false, total: 7, failures: 3}
      - {given: {skill_bonus: 3}, dice: [3, 4], expect: {success: true, extra: 0, failures: 0}, hidden: true}
      - {given: {skill_bonus: 2}, dice: [3, 4], expect: {success: false, extra: 0, failures: 1}, hidden: true}
      - {given: {skill_bonus: 8}, dice: [1, 1], expect: {success: true, snake_eyes: true}, hidden: true}
      - given: {skill_bonus: 1, target: 14}
        dice: [6, 6]
        expect: {success: false, natural_twelve: true}
        hidden: true
      - {given: {skill_bonus: 0, roll_bonus: 3}, dice: [5, 6], expect: {total: 12, natural_twelve: false}, hidden: true}
      - {given: {skill_bonus: 0, roll_bonus: 1}, dice: [1, 1], expect: {total: 3, snake_eyes: true}, hidden: true}
      - {given: {skill_bonus: 0, modifier: 11}, dice: [1, 2], expect: {total: 11}, hidden: true}
      - {given: {skill_bonus: 6, modifier: -8}, dice: [6, 6], expect: {possible: true, success: true}, hidden: true}
      - given: {skill_bonus: 12, modifier: -9}
        dice: []
        expect: {possible: false, success: false, total: none, failures: 4}
        hidden: true
      - {given: {skill_bonus: 4, opposed: true}, dice: [6, 5], expect: {total: 15, extra: 0}, hidden: true}
      - {given: {skill_bonus: 5, target: 12}, odds: {success: 7/12, snake_eyes: 1/36}, hidden: true}
      - {given: {skill_bonus: 0, target: 13, roll_bonus: 5}, odds: {success: 0}, hidden: true}

  lowest_roll:
    name: {en: Lowest roll, ru: Наименьший бросок}
    source: *core
    value: 2
    hidden: true

  highest_roll:
    name: {en: Highest roll, ru: Наибольший бросок}
    source: *core
    value: 12
    hidden: true

  bad_failure:
    name: {en: Bad failure, ru: Тяжёлый провал}
    source:
      en: Brutal, Gameplay, "Climbing", "Swimming", "Weight and load"
      ru: Brutal, «Игровой процесс», «Взбирание», «Плавание», «Вес и нагрузка»
    text:
      en: >-
        With this many failures or more, a climber falls, a swimmer goes under and a lifter gains fatigue. The name is
        ours, not the book's.
      ru: >-
        Набрав столько неуспехов или больше, персонаж срывается со стены, тонет или устаёт под грузом. В книге у такого
        провала названия нет.
    value: 4

  active_and_passive:
    name: {en: Active and passive checks, ru: Активные и пассивные проверки}
    source:
      en: Brutal, Gameplay, "Active and passive checks"
      ru: Brutal, «Игровой процесс», «Активные и пассивные проверки»
    text:
      en: |
        - An **active** check is a deliberate effort: striking, parrying, dodging, watching for an ambush. Every kind
          of penalty normally applies.
        - A **passive** check happens by itself: Fortitude to resist disease, or Spirit to bear pain. It takes no
          action, movement or thought, and normally only the character's condition hinders it.
      ru: |
        - **Активная** проверка — это осознанное усилие: удар, парирование, уклонение, поиск засады. На неё обычно
          действуют штрафы всех типов.
        - **Пассивная** проверка проходит сама собой: Стойкость против болезни, Сила духа против боли. Ей не нужны
          ни действие, ни движение, ни раздумья, а мешают ей обычно только состояния.
    ruling:
      en: >-
        Checks of Fortitude and Spirit are passive; all others here are active. This has nothing to do with the active
        side of an opposed check, which only settles ties.
      ru: >-
        Проверки Стойкости и Силы духа пассивны, все прочие здесь активны. С активной стороной встречной проверки это
        не связано: та нужна только при равенстве.

  Winner:
    name: {en: Winner of an opposed check, ru: Победитель встречной проверки}
    source: &opposed {en: 'Brutal, Gameplay, "Opposed check"', ru: 'Brutal, «Игровой процесс», «Встречная проверка»'}
    hidden: true
    rows:
      first: {name: {en: First side, ru: Первая сторона}}
      second: {name: {en: Second side, ru: Вторая сторона}}
      draw: {name: {en: Draw, ru: Ничья}}

  opposed_check:
    name: {en: Opposed check, ru: Встречная проверка}
    source: *opposed
    text:
      en: >-
        When characters set themselves against each other, both roll and the GM sets no difficulty. The first side is
        the active one, and wins ties: Attack against Dodge, Insight against Deception, Awareness against Stealth. In an
        even contest a tie is a draw.
      ru: >-
        Когда двое сознательно соперничают, бросают оба, а Мастер СЗ не назначает. Первая сторона — активная, и при
        равенстве побеждает она: Атака против Уклонения, Проницательность против Обмана, Внимательность против
        Незаметности. В равной встречной проверке равенство означает ничью.
    ruling:
      en: >-
        The difference is the winner's extra successes and the loser's failures, whichever side wins. A contest is
        even when both sides do the same thing. A side whose check cannot be made loses by {bad_failure}; if neither
        can be made, nobody wins.
      ru: >-
        Разница результатов — это доп. успехи победителя и неуспехи проигравшего, кто бы ни победил. Проверка равная,
        если обе стороны делают одно и то же. Сторона, чья проверка невозможна, проигрывает с разницей {bad_failure};
        если невозможны обе, не побеждает никто.
    gap:
      en: The book gives only examples of active and passive actions. For other pairs the GM picks the active side.
      ru: Книга даёт лишь примеры активных и пассивных действий. В других парах активную сторону выбирает Мастер.
    inputs:
      - first_bonus: {like: skill_bonus, name: {en: First side's Skill Bonus, ru: БН первой стороны}}
      - second_bonus: {like: skill_bonus, name: {en: Second side's Skill Bonus, ru: БН второй стороны}}
      - even: {name: {en: Even contest, ru: Равная проверка}, type: bool, default: false}
      - first_modifier: {like: modifier, name: {en: First side's modifier, ru: Модификатор первой стороны}, default: 0}
      - second_modifier:
          {like: modifier, name: {en: Second side's modifier, ru: Модификатор второй стороны}, default: 0}
      - first_roll_bonus:
          {like: roll_bonus, name: {en: First side's bonus to the roll, ru: Бонус к броску первой стороны}, default: 0}
      - second_roll_bonus:
          {like: roll_bonus, name: {en: Second side's bonus to the roll, ru: Бонус к броску второй стороны}, default: 0}
    outputs:
      - winner: {name: {en: Winner, ru: Победитель}, type: Winner}
      - extra
    terms:
      first_total: {name: {en: First side's result, ru: РП первой стороны}}
      second_total: {name: {en: Second side's result, ru: РП второй стороны}}
    steps:
      - id: first_roll
        first_total: check(first_bonus, modifier=first_modifier, roll_bonus=first_roll_bonus, opposed=true).total
        say:
          en: The first side makes a {check}, with no difficulty.
          ru: Первая сторона бросает кости ({check} без СЗ).
      - id: second_roll
        second_total: check(second_bonus, modifier=second_modifier, roll_bonus=second_roll_bonus, opposed=true).total
        say:
          en: So does the second side. A side whose check cannot be made loses outright.
          ru: Вторая сторона делает то же. Тот, чья проверка невозможна, сразу проигрывает.
      - id: walkover
        when: first_total == none or second_total == none
        then:
          - winner: Winner.first if first_total != none else Winner.second if second_total != none else Winner.draw
          - extra: 0 if winner == Winner.draw else bad_failure
          - stop
        hidden: true
      - id: compare
        cases:
          - when: first_total > second_total
            then:
              - winner: Winner.first
              - extra: first_total - second_total
          - when: second_total > first_total
            then:
              - winner: Winner.second
              - extra: second_total - first_total
          - when: even
            then:
              - winner: Winner.draw
              - extra: 0
          - otherwise:
              - winner: Winner.first
              - extra: 0
    examples:
      - name: {en: A tie goes to the active side, ru: При равенстве побеждает активная сторона}
        given: {first_bonus: 4, second_bonus: 5}
        dice: [4, 4, 3, 4]
        expect: {winner: first, extra: 0}
      - given: {first_bonus: 4, second_bonus: 5, even: true}
        dice: [4, 4, 3, 4]
        expect: {winner: draw, extra: 0}
        hidden: true
      - {given: {first_bonus: 4, second_bonus: 5}, dice: [3, 4, 3, 4], expect: {winner: second, extra: 1}, hidden: true}
      - {given: {first_bonus: 4, second_bonus: 5}, dice: [6, 5, 1, 2], expect: {winner: first, extra: 7}, hidden: true}
      - given: {first_bonus: 0, second_bonus: 9, second_modifier: -9}
        dice: [1, 1]
        expect: {winner: first, extra: 4}
        hidden: true
      - given: {first_bonus: 9, second_bonus: 0, first_modifier: -9}
        dice: [1, 1]
        expect: {winner: second, extra: 4}
        hidden: true
      - given: {first_bonus: 3, second_bonus: 3, first_modifier: -9, second_modifier: -9}
        dice: []
        expect: {winner: draw, extra: 0}
        hidden: true
      - {given: {first_bonus: 3, second_bonus: 3}, odds: {winner == Winner.first: 721/1296}, hidden: true}

  extended_check:
    name: {en: Extended check, ru: Длительная проверка}
    source: {en: 'Brutal, Gameplay, "Extended check"', ru: 'Brutal, «Игровой процесс», «Длительная проверка»'}
    text:
      en: >-
        For long work or changing conditions, divide the job into stages, by the clock or by the metre, and check each.
        The difficulty and the price of failure may differ from stage to stage: on a tall cliff every round is a stage,
        and the drop keeps growing.
      ru: >-
        Если дело долгое или условия меняются, разбейте его на этапы по времени или расстоянию и проверяйте каждый.
        СЗ и цена провала у этапов могут быть разными: на высокой скале этап — это раунд, и с каждым растёт высота
        падения.
    ruling:
      en: Stages are rolled independently; nothing carries over from one to the next.
      ru: Этапы бросаются независимо; с одного на другой ничего не переносится.
    gap:
      en: The book has no rule for the overall outcome. The GM decides what a failed stage costs.
      ru: Общего итога книга не подводит. Чем обернётся проваленный этап, решает Мастер.
    inputs:
      - skill_bonus
      - targets: {name: {en: Difficulties of the stages, ru: СЗ этапов}, type: list of int}
      - stop_on_failure:
          {name: {en: A failure ends the task, ru: Провал прерывает дело}, type: bool, default: false}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - passed: {name: {en: Stages passed, ru: Пройдено этапов}, type: int, default: 0}
      - failed: {name: {en: Stages failed, ru: Провалено этапов}, type: int, default: 0}
    steps:
      - for: target
        in: targets
        while: failed == 0 or not stop_on_failure
        do:
          - attempt: check(skill_bonus, target, modifier, roll_bonus)
          - when: attempt.success
            then:
              - passed: passed + 1
            otherwise:
              - failed: failed + 1
        say:
          en: Make a {check} for each stage in turn. If a failure ends the task, stop at the first.
          ru: На каждом этапе делается {check}. Если провал прерывает дело, остановитесь на первом же.
    examples:
      - {given: {skill_bonus: 4, targets: [8, 12, 10]}, dice: [2, 2, 3, 4, 5, 1], expect: {passed: 2, failed: 1}}
      - given: {skill_bonus: 4, targets: [8, 12, 10], stop_on_failure: true}
        dice: [2, 2, 3, 4]
        expect: {passed: 1, failed: 1}
        hidden: true
      - {given: {skill_bonus: 3, targets: [10, 10]}, odds: {failed == 0: 49/144}, hidden: true}

  CheckPart:
    name: {en: Part of a compound check, ru: Часть составной проверки}
    source: &compound {en: 'Brutal, Gameplay, "Compound check"', ru: 'Brutal, «Игровой процесс», «Составная проверка»'}
    hidden: true
    fields:
      - skill_bonus
      - target: {default: Difficulty.ordinary.target}

  compound_check:
    name: {en: Compound check, ru: Составная проверка}
    source: *compound
    text:
      en: >-
        When one skill does not cover the feat, check several together. A juggler on a tightrope needs both Mobility
        and Sleight of Hand.
      ru: >-
        Когда одного Навыка мало, проверяют сразу несколько. Чтобы жонглировать на канате, нужны и Подвижность,
        и Ловкость рук.
    ruling:
      en: Each skill gets its own roll and all must succeed. The worst margin stands for the whole.
      ru: На каждый Навык делается свой бросок, и пройти нужно все. Общий итог считается по худшему.
    inputs:
      - parts: {name: {en: Skills and their difficulties, ru: Навыки и их СЗ}, type: list of CheckPart}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [success, {extra: {default: 0}}, {failures: {default: 0}}]
    steps:
      - require: count(parts) > 0
        say: {en: Name at least one skill., ru: Назовите хотя бы один Навык.}
        hidden: true
      - for: place
        in: 1..count(parts)
        do:
          - attempt: check(parts[place].skill_bonus, parts[place].target, modifier, roll_bonus)
          - extra: attempt.extra if place == 1 else min(extra, attempt.extra)
          - failures: max(failures, attempt.failures)
        say:
          en: Make a {check} of each skill. Keep the fewest extra successes and the most failures.
          ru: На каждый Навык делается {check}. Запишите наименьшее число доп. успехов и наибольшее число неуспехов.
      - success: failures == 0
        say:
          en: The whole succeeds only if every part does.
          ru: Общий успех есть, только если пройдены все проверки.
    examples:
      - given: {parts: [{skill_bonus: 5}, {skill_bonus: 3}]}
        dice: [4, 4, 4, 4]
        expect: {success: true, extra: 1}
      - given: {parts: [{skill_bonus: 5}, {skill_bonus: 3, target: 12}]}
        dice: [6, 6, 3, 4]
        expect: {success: false, extra: 0, failures: 2}
        hidden: true
      - {given: {parts: [{skill_bonus: 3}, {skill_bonus: 2}]}, odds: {success: 35/144}, hidden: true}
      - {given: {parts: []}, refused: true, hidden: true}
