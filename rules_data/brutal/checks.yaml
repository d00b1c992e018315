# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Checks, ru: Проверки}
text:
  en: Roll only when the outcome matters and is in doubt.
  ru: Бросайте кости, только когда исход важен и неясен.

terms:
  task_difficulty:
    name: {en: Difficulty, ru: Сложность Задачи (СЗ)}
    text:
      en: The number that a Check Result must reach.
      ru: Число, которого должен достичь Результат Проверки.
  target: {name: {en: Difficulty, ru: СЗ}, type: int}
  check_roll:
    name: {en: Check roll, ru: Бросок Проверки}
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
  success:
    name: {en: Success, ru: Успех}
    negative: {en: Failure, ru: Провал}
    type: bool
  extra:
    name: {en: Extra successes, ru: Доп. успехи}
    text:
      en: One for each point by which the Check Result beats the difficulty.
      ru: По одному за каждую единицу, на которую РП выше СЗ.
    type: int
    min: 0
  failures:
    name: {en: Shortfall, ru: Неуспехи}
    text:
      en: The points by which the Check Result falls short of the difficulty.
      ru: По одному за каждую единицу, на которую РП ниже СЗ.
    type: int
    min: 0
  snake_eyes:
    name: {en: Snake eyes, ru: Глаза змеи}
    text: {en: Two ones. Also called a total failure., ru: Две единицы. Другое название — полный неуспех.}
    type: bool
    negative: {en: No snake eyes, ru: Без глаз змеи}
  natural_twelve:
    name: {en: Natural twelve, ru: Натуральная дюжина}
    text: {en: Two sixes. Also called a total success., ru: Две шестёрки. Другое название — полный успех.}
    type: bool
    negative: {en: No natural twelve, ru: Без натуральной дюжины}
  passive:
    name: {en: Passive check, ru: Пассивная проверка}
    text:
      en: A check made by instinct, which costs no action.
      ru: Проверка, которая проходит сама собой и не тратит действий.
    type: bool
    negative: {en: Active check, ru: Активная проверка}
  attempt: {name: {en: Check, ru: Проверка}}
  footing: {name: {en: Balance check, ru: Проверка равновесия}}

rules:
  Difficulty:
    name: {en: Difficulties, ru: Сложности задач}
    source: {en: 'Brutal, Gameplay, Table 1.2', ru: 'Brutal, «Игровой процесс», таблица 1.2'}
    text:
      en: Pick the word that fits. Where a rule names no {task_difficulty}, it is {Difficulty.ordinary.target}.
      ru: >-
        Выберите слово, которое подходит задаче. Если {task_difficulty} не названа, она равна
        {Difficulty.ordinary.target}.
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
    ruling:
      en: >-
        The book counts extra successes and points of shortfall without defining them here; each is one point of margin.
        Modifiers change the result and not the difficulty. Snake eyes and the natural twelve are read from the dice as
        they fell, before any bonus to the roll, and do not by themselves decide the check.
      ru: >-
        Доп. успехи и неуспехи в этой главе книги не определены; принято по одному за единицу разницы. Модификаторы
        меняют РП, а не СЗ. Глаза змеи и натуральная дюжина определяются по выпавшим граням, до бонуса к броску, и сами
        исхода не решают.
    text:
      en: >-
        The usual check, of a skill or Quality, cannot be made with a penalty past **the limit** of −{modifier_cap}.
        Snake eyes and a natural twelve invite a vivid description, and do more only where an action says so.
      ru: >-
        Обычная проверка Навыка или Качества невозможна, если штраф хуже **предела** −{modifier_cap}. Глаза змеи и
        натуральная дюжина — повод для яркого описания; особый эффект есть, только если он указан в действии.
    gap:
      en: No action in this chapter of the book gives snake eyes or the natural twelve a special effect.
      ru: Ни одно действие в этой главе книги не даёт особого эффекта глазам змеи или натуральной дюжине.
    screen: true
    reads: {en: "Check {skill_bonus} against {target}", ru: "Пройдите проверку: {skill_bonus}, сложность — {target}"}
    inputs:
      - skill_bonus
      - target: {default: Difficulty.ordinary.target}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - opposed:
          name: {en: The check is opposed, ru: Проверка встречная}
          negative: {en: Against a difficulty, ru: Проверка против СЗ}
          type: bool
          default: false
    outputs:
      - possible:
          name: {en: The penalty is within the limit, ru: Штраф не превышает предела}
          negative: {en: Cannot be made, ru: Проверка невозможна}
          type: bool
      - success: {default: false}
      - total: {optional: true}
      - extra: {default: 0}
      - failures: {default: 0}
      - snake_eyes: {default: false}
      - natural_twelve: {default: false}
    steps:
      # The page leads with the roll, so these two limits are told in the text, at `add_up` and at `modifier_cap`.
      - possible: modifier >= -modifier_cap
        hidden: true
      - id: impossible
        when: not possible
        then:
          - failures: bad_failure
          - stop
        hidden: true
      - id: cap_bonus
        when: modifier > modifier_cap
        then:
          - modifier: modifier_cap
        hidden: true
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
      - id: raise_roll
        when: roll_bonus > 0
        then:
          - check_roll: min(check_roll + roll_bonus, highest_roll)
      - id: add_up
        total: check_roll + skill_bonus + modifier
        say:
          en: "Add the Skill Bonus and the modifier (at most +{modifier_cap}): that is the Check Result."
          ru: "Прибавьте БН и модификатор (не больше +{modifier_cap}): это Результат Проверки (РП)."
      - id: no_target
        when: opposed
        then: [stop]
      - id: succeed
        when: total >= target
        then:
          - success: true
          - extra: total - target
      - id: fail
        when: not success
        then:
          - failures: target - total
    tabulate:
      - name: {en: Chance of success, ru: Шанс успеха}
        show: success
        down:
          target: "[task.target for task in Difficulty if Difficulty.simple <= task <= Difficulty.extremely_hard]"
        across:
          skill_bonus: 2..7
        screen: true
    examples:
      - text: {en: Mara picks a lock., ru: Мара вскрывает замок.}
        given: {skill_bonus: 4}
        dice: [3, 4]
        expect: {success: true, total: 11, extra: 1}
      - name: {en: A penalty turns the same dice into a failure, ru: Те же кости со штрафом дают провал}
        given: {skill_bonus: 4, modifier: -4}
        dice: [3, 4]
        expect: {success: false, total: 7, failures: 3}
        hidden: true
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

  modifier_cap:
    name: {en: Largest total modifier, ru: Предел общего модификатора}
    source:
      en: Brutal, Gameplay, "Penalties and bonuses to checks"
      ru: Brutal, «Игровой процесс», «Штрафы и бонусы к проверкам»
    text:
      en: >-
        With a penalty past −{modifier_cap}, do not roll. If the action's rule forbids the attempt, nothing happens and
        nothing is spent. Any other check fails, short by {bad_failure}.
      ru: >-
        При штрафе хуже −{modifier_cap} кости не бросают. Если правило действия запрещает такую попытку, ничего не
        происходит и не тратится. Любая другая проверка провалена (неуспехов: {bad_failure}).
    ruling:
      en: >-
        The limit is applied after bonuses cancel penalties. Help, a run-up and mounting penalties count toward it; a
        rising difficulty, the Skill Bonus and any bonus to the roll do not. The book does not say what comes of a check
        that cannot be made.
      ru: >-
        Предел применяется после того, как бонусы погасили штрафы. Помощь, разбег и накопительные штрафы в него входят,
        а БН, бонусы к броску и рост СЗ — нет. Чем кончается невозможная проверка, в книге не сказано.
    value: 8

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
      en: A check short by this much or more is a bad failure. The name is not the book's.
      ru: Столько неуспехов или больше — это тяжёлый провал. В книге названия у него нет.
    hidden: true
    value: 4

  active_and_passive:
    name: {en: Active and passive checks, ru: Активные и пассивные проверки}
    source:
      en: Brutal, Gameplay, "Active and passive checks"
      ru: Brutal, «Игровой процесс», «Активные и пассивные проверки»
    text:
      en: >-
        An **active** check is deliberate: striking, dodging, watching for an ambush. A **passive** one is instinctive
        and takes no action: Fortitude against disease or fatigue, Spirit against pain.
      ru: >-
        **Активная** проверка осознанна: удар, уклонение, поиск засады. **Пассивная** проходит сама собой и не тратит
        действий: Стойкость против болезни или усталости, Сила духа против боли.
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
        For two characters set against each other. The first side is the active one: Attack against Dodge, Insight
        against Deception, Awareness against Stealth.
      ru: >-
        Нужна, когда двое соперничают. Первая сторона — активная: Атака против Уклонения, Проницательность против
        Обмана, Внимательность против Незаметности.
    ruling:
      en: >-
        The difference is the winner's extra successes and the loser's shortfall, whichever side wins. The book does not
        define an even contest, or say what happens when a side cannot roll.
      ru: >-
        Разница результатов — это доп. успехи победителя и неуспехи проигравшего, кто бы ни победил. Книга не определяет
        равную проверку и не говорит, что будет, если одна из сторон не может бросать.
    gap:
      en: The book gives only examples of active and passive actions. For other pairs the GM picks the active side.
      ru: Книга даёт лишь примеры активных и пассивных действий. В других парах активную сторону выбирает Мастер.
    inputs:
      - first_bonus: {like: skill_bonus, name: {en: First side's Skill Bonus, ru: БН первой стороны}}
      - second_bonus: {like: skill_bonus, name: {en: Second side's Skill Bonus, ru: БН второй стороны}}
      - even:
          name: {en: The contest is even, ru: Проверка равная}
          negative: {en: One side is active, ru: Одна из сторон активна}
          type: bool
          default: false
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
      first_total: {name: {en: First result, ru: РП первой стороны}}
      second_total: {name: {en: Second result, ru: РП второй стороны}}
    steps:
      - id: first_roll
        first_total: check(first_bonus, modifier=first_modifier, roll_bonus=first_roll_bonus, opposed=true).total
        say:
          en: Each side in turn rolls for a Check Result; there is no difficulty.
          ru: Стороны по очереди бросают кости и считают свой РП; СЗ не назначается.
      - id: second_roll
        second_total: check(second_bonus, modifier=second_modifier, roll_bonus=second_roll_bonus, opposed=true).total
        hidden: true
      - id: walkover
        when: first_total == none or second_total == none
        then:
          - winner: Winner.first if first_total != none else Winner.second if second_total != none else Winner.draw
          - extra: 0 if winner == Winner.draw else bad_failure
          - stop
        say:
          en: A side whose penalty is too great to roll loses by {bad_failure}; if neither can roll, it is a draw.
          ru: >-
            Сторона, которой штраф не даёт бросить, проигрывает с разницей {bad_failure}; если бросить не может никто —
            ничья.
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
        say:
          en: >-
            The higher result wins, with the difference as extra successes. A tie goes to the first side, but is a draw
            in an even contest, where both do the same thing.
          ru: >-
            Побеждает больший РП, разница — доп. успехи. При равенстве побеждает первая сторона, но в равной проверке,
            где обе делают одно и то же, это ничья.
    examples:
      - text: {en: A sentry and a thief tie., ru: У часового и вора выходит поровну.}
        hidden: true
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
        Divide long or changing work into stages, by time or distance, each with its own difficulty and price of
        failure.
      ru: >-
        Долгое дело или дело в меняющихся условиях разбейте на этапы по времени или расстоянию, каждый со своей СЗ и
        ценой провала.
    ruling:
      en: Stages are rolled independently; nothing carries over from one to the next.
      ru: Этапы бросаются независимо; с одного на другой ничего не переносится.
    gap:
      en: The book has no rule for the overall outcome. The GM decides what a failed stage costs.
      ru: Общего итога книга не подводит. Чем обернётся проваленный этап, решает Мастер.
    inputs:
      - skill_bonus
      - targets: {name: {en: Stage difficulties, ru: СЗ этапов}, type: list of int}
      - stop_on_failure:
          name: {en: A failure ends the task, ru: Провал прерывает дело}
          negative: {en: Work goes on regardless, ru: Провал не прерывает дело}
          type: bool
          default: false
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
              - passed += 1
            otherwise:
              - failed += 1
        say:
          en: Check each stage in turn, stopping at a failure if that ends the task.
          ru: Проверяйте этапы по порядку; если провал прерывает дело, остановитесь на первом же.
    examples:
      - given: {skill_bonus: 4, targets: [8, 12, 10]}
        dice: [2, 2, 3, 4, 5, 1]
        expect: {passed: 2, failed: 1}
        hidden: true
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
      en: Some feats take several skills at once, as juggling on a tightrope does. All must succeed.
      ru: Иногда нужны несколько Навыков сразу, например чтобы жонглировать на канате. Пройти нужно все проверки.
    ruling:
      en: Each skill gets its own roll and all must succeed. The worst margin stands for the whole.
      ru: На каждый Навык делается свой бросок, и пройти нужно все. Общий итог считается по худшему.
    inputs:
      - parts: {name: {en: Skills to check, ru: Проверяемые Навыки}, type: list of CheckPart}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [success, {extra: {default: 0}}, {failures: {default: 0}}]
    terms:
      place: {name: {en: Number of the skill, ru: Номер Навыка}}
    steps:
      - require: count(parts) > 0
      - for: place
        in: 1..count(parts)
        do:
          - attempt: check(parts[place].skill_bonus, parts[place].target, modifier, roll_bonus)
          - extra: attempt.extra if place == 1 else min(extra, attempt.extra)
          - failures: max(failures, attempt.failures)
        say:
          en: Check each skill. Keep the fewest extra successes and the largest shortfall.
          ru: Проверьте каждый Навык. Возьмите наименьшее число доп. успехов и наибольшее — неуспехов.
      - success: failures == 0
    examples:
      - given: {parts: [{skill_bonus: 5}, {skill_bonus: 3}]}
        dice: [4, 4, 4, 4]
        expect: {success: true, extra: 1}
        hidden: true
      - given: {parts: [{skill_bonus: 5}, {skill_bonus: 3, target: 12}]}
        dice: [6, 6, 3, 4]
        expect: {success: false, extra: 0, failures: 2}
        hidden: true
      - {given: {parts: [{skill_bonus: 3}, {skill_bonus: 2}]}, odds: {success: 35/144}, hidden: true}
      - {given: {parts: []}, refused: true, hidden: true}
