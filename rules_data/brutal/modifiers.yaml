# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Bonuses and penalties, ru: Бонусы и штрафы}
text:
  en: >-
    Whatever helps or hinders a character is added to the Check Result or taken from it. Bad conditions can put a
    routine task out of reach, and good preparation can tame a hard one.

    Every action in these rules takes a modifier and a bonus to the roll, and they apply to each check that it calls
    for. Leave out of the modifier whatever the action's own steps add, such as the penalty for load.
  ru: >-
    Всё, что помогает или мешает персонажу, прибавляется к РП или вычитается из него. В плохих условиях и пустяк
    может оказаться не по силам, а хорошая подготовка облегчит трудное дело.

    У каждого действия в этих правилах есть модификатор и бонус к броску; они действуют на все его проверки.
    Не включайте в модификатор то, что уже учтено в шагах самого действия, например штраф за нагрузку.

terms:
  modifier:
    name: {en: Modifier, ru: Модификатор}
    text:
      en: The sum of the bonuses and penalties that apply to a check.
      ru: Сумма бонусов и штрафов, действующих на проверку.
    type: int
    signed: true
  roll_bonus:
    name: {en: Bonus to the roll, ru: Бонус к броску}
    text:
      en: Raises the dice themselves, to at most {highest_roll}.
      ru: Повышает сам бросок, но не выше {highest_roll}.
    type: int
    min: 0
  penalty: {name: {en: Penalty, ru: Штраф}, type: int, signed: true}
  cause: {name: {en: Cause, ru: Причина}, type: Cause}
  stacks: {name: {en: Adds to its like, ru: Складывается с подобными}, type: bool}
  on_passive: {name: {en: Affects passive checks, ru: Действует на пассивные проверки}, type: bool}

rules:
  PenaltyKind:
    name: {en: Kinds of penalty, ru: Типы штрафов}
    source: &penalties
      en: Brutal, Gameplay, "Penalties and bonuses to checks"
      ru: Brutal, «Игровой процесс», «Штрафы и бонусы к проверкам»
    text:
      en: All three kinds affect active checks.
      ru: На активные проверки действуют все три типа.
    ruling:
      en: A circumstance affects a passive check only when the GM says that it does.
      ru: Обстоятельство действует на пассивную проверку, только если так решил Мастер.
    columns:
      - on_passive: {name: {en: On passive checks, ru: На пассивные}}
    rows:
      inconvenience:
        name: {en: Inconvenience, ru: Неудобство}
        on_passive: false
        text: {en: A personal hindrance such as armour., ru: Личная помеха вроде доспехов или груза.}
      circumstance:
        name: {en: Circumstance, ru: Обстоятельства}
        on_passive: false
        text: {en: The surroundings. They can also give a bonus., ru: Обстановка вокруг. Может дать и бонус.}
      condition:
        name: {en: Condition, ru: Состояние}
        on_passive: true
        text: {en: The state of body and mind., ru: Самочувствие персонажа.}

  Inconvenience:
    name: {en: Penalties for inconvenience, ru: Штрафы от неудобства}
    source: {en: 'Brutal, Gameplay, Table 1.3', ru: 'Brutal, «Игровой процесс», таблица 1.3'}
    text:
      en: Use this scale when no rule gives a number.
      ru: Пользуйтесь этой шкалой, когда в правилах нет готового числа.
    screen: true
    columns: [penalty]
    rows:
      somewhat: {name: {en: Somewhat awkward, ru: Несколько неудобно}, penalty: -2}
      very: {name: {en: Very awkward, ru: Очень неудобно}, penalty: -4}
      extremely: {name: {en: Extremely awkward, ru: Крайне неудобно}, penalty: -6}
      hopeless: {name: {en: The whole world against you, ru: Весь мир против}, penalty: -8}

  SamplePenalty:
    name: {en: Sample penalties, ru: Примеры штрафов}
    source: *penalties
    text:
      en: >-
        A hindrance may count for less on some checks, or for nothing: Athletics, for one, ignores light. Where a rule
        penalises *all* checks of a skill or Quality, it means every one; otherwise it lists those affected.
      ru: >-
        На некоторые проверки помеха влияет слабее или не влияет вовсе: Атлетике освещение безразлично. Штраф
        ко *всем* проверкам Навыка или Качества исключений не знает; для более узкого сказано, на что он действует.
    ruling:
      en: The book's figure for a distraction is read as a range. When in doubt, take its middle.
      ru: Штраф за отвлекающий фактор понят как диапазон. Если сомневаетесь, берите середину.
    gap:
      en: How much less a hindrance counts on a given check is up to the GM.
      ru: Насколько слабее помеха влияет на ту или иную проверку, решает Мастер.
    screen: true
    columns: [penalty, cause]
    rows:
      poor_light: {name: {en: Poor light, ru: Плохое освещение}, penalty: Light.dim.penalty, cause: light}
      dark: {name: {en: Dark, ru: Темнота}, penalty: Light.dark.penalty, cause: light}
      total_darkness: {name: {en: Total darkness, ru: Полная тьма}, penalty: Light.total_darkness.penalty, cause: light}
      slight_distraction: {name: {en: Slight distraction, ru: Слегка отвлекают}, penalty: -1, cause: distraction}
      distraction: {name: {en: Distraction, ru: Отвлекают}, penalty: -2, cause: distraction}
      strong_distraction: {name: {en: Strong distraction, ru: Сильно отвлекают}, penalty: -3, cause: distraction}
      discomfort:
        name:
          en: Discomfort (rain, cold, heat)
          ru: Некомфортные условия (жара, холод, дождь)
        penalty: -2
        cause: weather
      danger:
        name:
          en: Danger to health (a blaze, icy water to the waist)
          ru: Опасные условия (пожар, ледяная вода по пояс)
        penalty: -4
        cause: hazard

  Cause:
    name: {en: Causes of modifiers, ru: Причины модификаторов}
    source: *penalties
    text:
      en: Give each bonus and penalty a cause, to see which of them add up.
      ru: Определите причину каждого бонуса и штрафа, чтобы понять, какие из них складываются.
    ruling:
      en: >-
        The book does not list like causes; this list is drawn from its examples. Anything under {Cause.other} is a
        cause of its own and always adds up, on passive checks too.
      ru: >-
        Перечня аналогичных причин в книге нет; этот составлен по её примерам. Всё, что отнесено к строке
        «{Cause.other}», считается отдельной причиной и учитывается всегда, даже в пассивных проверках.
    columns:
      - kind: {name: {en: Kind, ru: Тип}, type: PenaltyKind, optional: true}
      - stacks: {default: false, hidden: true}
    rows:
      wounds: {name: {en: Wounds, ru: Ранения}, kind: condition}
      fatigue: {name: {en: Fatigue, ru: Усталость}, kind: condition}
      hunger: {name: {en: Hunger, ru: Голод}, kind: condition}
      load: {name: {en: Load, ru: Нагрузка}, kind: inconvenience}
      armour: {name: {en: Armour, ru: Доспехи}, kind: inconvenience}
      awkwardness: {name: {en: Awkward position, ru: Неудобное положение}, kind: inconvenience}
      pace: {name: {en: Haste, ru: Спешка}, kind: inconvenience}
      light: {name: {en: Light, ru: Освещение}, kind: circumstance}
      weather: {name: {en: Weather, ru: Погода}, kind: circumstance}
      terrain: {name: {en: Terrain, ru: Местность}, kind: circumstance}
      hazard: {name: {en: Hazard, ru: Опасная среда}, kind: circumstance}
      distraction: {name: {en: Distraction, ru: Отвлекающий фактор}, kind: circumstance}
      help: {name: {en: Help, ru: Помощь}, kind: circumstance, stacks: true}
      other: {name: {en: Other, ru: Прочее}, stacks: true}

  Modifier:
    name: {en: A bonus or penalty, ru: Бонус или штраф}
    source: *penalties
    hidden: true
    fields:
      - amount: {like: modifier, name: {en: Amount, ru: Величина}}
      - cause: {default: other}
      - stacks: {default: false}
      - on_passive: {default: false}

  net_modifier:
    name: {en: Adding up modifiers, ru: Сложение модификаторов}
    source: *penalties
    text:
      en: >-
        Use this when several things bear on one check. Different causes add up, and bonuses cancel penalties. Like
        causes, such as several wounds, do not add up unless their own rule says so.
      ru: >-
        Пригодится, когда на проверку влияет сразу несколько факторов. Разные причины складываются, бонусы гасят штрафы.
        Аналогичные причины, например несколько ран, не складываются, если в их описании не сказано иного.
    ruling:
      en: >-
        Bonuses from like causes are treated as penalties are, so only the best counts. Help is the exception: every
        helper whom the GM allows counts (see {help_bonus}).
      ru: >-
        С бонусами от аналогичных причин поступают как со штрафами, то есть берут только наибольший. Исключение —
        помощь: учитывается каждый, кого допустил Мастер (см. «{help_bonus}»).
    inputs:
      - modifiers: {name: {en: Bonuses and penalties, ru: Бонусы и штрафы}, type: list of Modifier}
      - passive: {default: false}
    outputs:
      - result: {like: modifier, default: 0}
    steps:
      - id: drop_for_passive
        when: passive
        then:
          - modifiers: >-
              [item for item in modifiers if item.on_passive or item.cause.kind == none or item.cause.kind.on_passive]
        say:
          en: For a passive check, set aside inconveniences and any circumstance that does not affect it.
          ru: Для пассивной проверки отбросьте неудобства и те обстоятельства, которые на неё не действуют.
      - id: like_causes
        for: cause
        in: unique(item.cause for item in modifiers if not item.cause.stacks)
        do:
          - amounts: "[0] + [item.amount for item in modifiers if item.cause == cause and not item.stacks]"
          - result: result + min(amounts) + max(amounts)
        say:
          en: From each cause take only its largest penalty and its largest bonus, and add them up.
          ru: От каждой причины возьмите только худший штраф и лучший бонус и сложите их.
      - id: stacking
        result: result + sum(item.amount for item in modifiers if item.stacks or item.cause.stacks)
        say:
          en: Add in full any whose cause is {Cause.help} or {Cause.other}, and any whose rule says that they stack.
          ru: >-
            Целиком прибавьте модификаторы с причиной «{Cause.help}» или «{Cause.other}» и те, что по своему описанию
            складываются.
    examples:
      - name: {en: Two wounds in the rain, ru: Две раны под дождём}
        given: {modifiers: [{amount: -1, cause: wounds}, {amount: -3, cause: wounds}, {amount: -2, cause: weather}]}
        expect: -5
      - {given: {modifiers: []}, expect: 0, hidden: true}
      - {given: {modifiers: [{amount: -6}, {amount: -6}, {amount: 1}]}, expect: -11, hidden: true}
      - given: {modifiers: [{amount: 1, cause: light}, {amount: 2, cause: light}, {amount: -4, cause: light}]}
        expect: -2
        hidden: true
      - given: {modifiers: [{amount: -2, cause: wounds}, {amount: -1, cause: wounds, stacks: true}]}
        expect: -3
        hidden: true
      - given:
          modifiers: [{amount: -1, cause: wounds}, {amount: -4, cause: load}, {amount: -2, cause: light}]
          passive: true
        expect: -1
        hidden: true
      - given: {modifiers: [{amount: -2, cause: weather, on_passive: true}, {amount: -1}], passive: true}
        expect: -3
        hidden: true
      - name: {en: Two helpers, ru: Два помощника}
        given: {modifiers: [{amount: 1, cause: help}, {amount: 1, cause: help}]}
        expect: 2
      - {given: {modifiers: [{amount: 1, cause: help}], passive: true}, expect: 0, hidden: true}

  modifier_cap:
    name: {en: Largest total modifier, ru: Предел общего модификатора}
    source: *penalties
    text:
      en: A larger bonus is cut down to this. With a larger penalty the check cannot be made at all.
      ru: Больший бонус урезается до этого числа. При большем штрафе проверка вовсе невозможна.
    ruling:
      en: >-
        The limit is applied after bonuses cancel penalties. Help, a run-up and mounting penalties count toward it;
        a rising difficulty, the Skill Bonus and any bonus to the roll do not. An action that the character may choose
        is then never begun, so nothing is spent. A check forced on the character fails without a roll, as a bad
        failure.
      ru: >-
        Предел применяется после того, как бонусы погасили штрафы. Помощь, разбег и накопительные штрафы в него входят,
        а БН, бонусы к броску и рост СЗ — нет. Добровольное действие при таком штрафе не начинается и ничего не стоит.
        Вынужденная проверка не бросается и считается тяжёлым провалом.
    value: 8

  bonuses_to_the_roll:
    name: {en: Bonuses to the roll, ru: Бонусы к броску}
    source: {en: 'Brutal, Gameplay, "Bonuses to the roll"', ru: 'Brutal, «Игровой процесс», «Бонусы к броску»'}
    text:
      en: >-
        Talents and fine weapons may give a bonus *to the roll*. Turn one die, or both, up by that many pips; the
        dice can never show more than {highest_roll}. Poor rolls become rarer, but the best result stays the same.
      ru: >-
        Таланты и хорошее оружие могут дать бонус *к броску*. Доверните одну кость или обе на столько очков; больше
        {highest_roll} на костях быть не может. Плохие броски становятся реже, но лучший результат не растёт.
    ruling:
      en: Bonuses to the roll from different sources add up.
      ru: Бонусы к броску из разных источников складываются.

  can_help:
    name: {en: Who can help, ru: Кто может помочь}
    source: &help {en: 'Brutal, Gameplay, "Help with checks"', ru: 'Brutal, «Игровой процесс», «Помощь в проверках»'}
    text:
      en: >-
        Most tasks can be helped with, if the GM agrees. Helping takes as long as the task does. Nobody can help a
        character to resist disease, poison or fear.
      ru: >-
        Помочь можно почти в любом деле, если Мастер не против. Помощь длится столько же, сколько само дело.
        Сопротивляться болезни, яду или страху помочь нельзя.
    ruling:
      en: A skill is open from its first rank. A Quality needs no training, so anyone may help with one.
      ru: Навык открыт, если его значение выше нуля. Качеству не учатся, поэтому с ним может помочь любой.
    inputs:
      - skill_rank: {name: {en: Helper's skill rank, ru: Значение Навыка помощника}}
      - quality: {name: {en: A Quality is checked, ru: Проверяется Качество}, type: bool, default: false}
      - adjacent: {name: {en: Helper is close by, ru: Помощник рядом}, type: bool, default: true}
      - readied: {name: {en: Help was readied, ru: Помощь заготовлена}, type: bool, default: true}
      - resisting: {name: {en: A check to resist, ru: Проверка на сопротивление}, type: bool, default: false}
    value: adjacent and readied and not resisting and (quality or skill_rank > 0)
    say:
      en: The helper must stand close by, with the action readied and the skill open.
      ru: Помощник должен стоять рядом, заранее заготовить действие и иметь этот Навык открытым.
    examples:
      - {given: {skill_rank: 1}, expect: true, hidden: true}
      - {given: {skill_rank: 0}, expect: false, hidden: true}
      - {given: {skill_rank: 0, quality: true}, expect: true, hidden: true}
      - {given: {skill_rank: 3, adjacent: false}, expect: false, hidden: true}
      - {given: {skill_rank: 3, readied: false}, expect: false, hidden: true}
      - {given: {skill_rank: 3, resisting: true}, expect: false, hidden: true}

  help_bonus:
    name: {en: Bonus for help, ru: Бонус за помощь}
    source: *help
    text:
      en: >-
        Only the character doing the task rolls. The GM may allow more helpers than usual where there is room for
        them, as on a long rope.
      ru: >-
        Кости бросает только тот, кому помогают. Мастер может допустить больше помощников, чем обычно, если всем хватает
        места, например на длинной верёвке.
    inputs:
      - helpers: {name: {en: Helpers, ru: Помощники}, type: int, min: 0}
      - more_allowed: {name: {en: The GM allows more, ru: Мастер разрешил больше}, type: bool, default: false}
    outputs:
      - result: {like: modifier, name: {en: Bonus, ru: Бонус}}
    steps:
      - require: helpers <= most_helpers or more_allowed
        say:
          en: No more than {most_helpers} may help, unless the GM allows it.
          ru: Без разрешения Мастера помощников не может быть больше {most_helpers}.
      - result: helpers * bonus_per_helper
        say:
          en: The check gains {bonus_per_helper} for every helper.
          ru: Каждый помощник даёт {bonus_per_helper} к проверке.
    examples:
      - {given: {helpers: 2}, expect: 2, hidden: true}
      - {given: {helpers: 3}, refused: true, hidden: true}
      - {given: {helpers: 5, more_allowed: true}, expect: 5, hidden: true}

  bonus_per_helper:
    name: {en: Bonus per helper, ru: Бонус за помощника}
    source: *help
    value: 1
    signed: true
    hidden: true

  most_helpers:
    name: {en: Most helpers, ru: Предел числа помощников}
    source: *help
    value: 2
    hidden: true
