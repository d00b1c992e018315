# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Bonuses and penalties, ru: Бонусы и штрафы}
text:
  en: >-
    Bonuses and penalties add up to a check's **modifier**. It applies to every check of an action, on top of what the
    steps add.
  ru: >-
    Бонусы и штрафы складываются в **модификатор**. Он действует на все проверки действия, сверх того, что добавляют его
    шаги.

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
  stacks:
    name: {en: Adds to its like, ru: Складывается с подобными}
    negative: {en: Does not add to its like, ru: Не складывается с подобными}
    type: bool
  on_passive:
    name: {en: Affects passive checks, ru: Действует на пассивные проверки}
    negative: {en: Does not affect passive checks, ru: Не действует на пассивные проверки}
    type: bool

rules:
  PenaltyKind:
    name: {en: Kinds of penalty, ru: Типы штрафов}
    source: &penalties
      en: Brutal, Gameplay, "Penalties and bonuses to checks"
      ru: Brutal, «Игровой процесс», «Штрафы и бонусы к проверкам»
    text:
      en: All affect active checks; the GM may apply a circumstance to a passive one too.
      ru: На активные проверки действуют все; обстоятельство Мастер может применить и к пассивной.
    ruling:
      en: A circumstance affects a passive check only when the GM says that it does.
      ru: Обстоятельство действует на пассивную проверку, только если так решил Мастер.
    columns:
      - on_passive:
          name: {en: On passive checks, ru: На пассивные}
          negative: {en: Not on passive checks, ru: Не на пассивные}
    rows:
      inconvenience:
        name: {en: Inconvenience, ru: Неудобство}
        on_passive: false
        text: {en: "Load, armour, posture, haste.", ru: "Груз, доспехи, поза, спешка."}
      circumstance:
        name: {en: Circumstance, ru: Обстоятельства}
        on_passive: false
        text: {en: "Surroundings, good or bad.", ru: Обстановка; бывает и бонусом.}
      condition:
        name: {en: Condition, ru: Состояние}
        on_passive: true
        text: {en: "Wounds, fatigue, hunger.", ru: "Раны, усталость, голод."}

  Inconvenience:
    name: {en: Penalties for inconvenience, ru: Штрафы от неудобства}
    source: {en: 'Brutal, Gameplay, Table 1.3', ru: 'Brutal, «Игровой процесс», таблица 1.3'}
    text:
      en: Use this when no rule gives a number.
      ru: Шкала на случай, когда в правилах нет готового числа.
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
        Some checks suffer less, or not at all: Athletics ignores light. A penalty to *all* checks of a skill has no
        exceptions.
      ru: >-
        На иные проверки помеха влияет слабее или никак: Атлетике свет безразличен. Штраф ко *всем* проверкам Навыка
        исключений не знает.
    ruling:
      en: The book's figure for a distraction is read as a range. When in doubt, take its middle.
      ru: Штраф за отвлекающий фактор понят как диапазон. Если сомневаетесь, берите середину.
    gap:
      en: How much less a hindrance counts on a given check is up to the GM.
      ru: Насколько слабее помеха влияет на ту или иную проверку, решает Мастер.
    screen: true
    columns: [penalty, {cause: {hidden: true}}]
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
    hidden: true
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
    ruling:
      en: >-
        Bonuses from like causes are treated as penalties are, so only the best counts. Help is the exception: every
        helper whom the GM allows counts (see {help_bonus}).

        The book does not list like causes. Those used here are drawn from its examples: wounds, fatigue, hunger, load,
        armour, position, haste, light, weather, terrain, hazard, distraction and help. Anything else is a cause of its
        own and always adds up, on passive checks too.
      ru: >-
        С бонусами от аналогичных причин поступают как со штрафами, то есть берут только наибольший. Исключение —
        помощь: учитывается каждый, кого допустил Мастер (см. «{help_bonus}»).

        Перечня аналогичных причин в книге нет. Здесь они взяты из её примеров: ранения, усталость, голод, нагрузка,
        доспехи, положение, спешка, освещение, погода, местность, опасная среда, отвлекающий фактор и помощь. Всё прочее
        считается отдельной причиной и учитывается всегда, даже в пассивных проверках.
    text:
      en: >-
        Different causes add up, and bonuses cancel penalties. Mounting penalties and help count toward the limit of
        {modifier_cap}.
      ru: >-
        Разные причины складываются, а бонусы гасят штрафы. Накопительные штрафы и помощь входят в общий предел, равный
        {modifier_cap}.
    inputs:
      - modifiers: {name: {en: Bonuses and penalties, ru: Бонусы и штрафы}, type: list of Modifier}
      - passive: {default: false}
    outputs:
      - result: {like: modifier, default: 0}
    terms:
      item: {name: {en: Bonus or penalty, ru: Бонус или штраф}}
      amounts: {name: {en: Amounts from one cause, ru: Величины от одной причины}}
    steps:
      - id: drop_for_passive
        when: passive
        then:
          - modifiers: >-
              [item for item in modifiers if item.on_passive or item.cause.kind == none or item.cause.kind.on_passive]
        say:
          en: For a passive check, drop inconveniences, and circumstances that do not affect it.
          ru: Для пассивной проверки отбросьте неудобства и те обстоятельства, которые на неё не действуют.
      - id: like_causes
        for: cause
        in: unique(item.cause for item in modifiers if not item.cause.stacks)
        do:
          - amounts: "[0] + [item.amount for item in modifiers if item.cause == cause and not item.stacks]"
          - result: result + min(amounts) + max(amounts)
        say:
          en: From each cause, such as wounds or light, add only the worst penalty and the best bonus.
          ru: От каждой причины, например ран или освещения, сложите только худший штраф и лучший бонус.
      - id: stacking
        result: result + sum(item.amount for item in modifiers if item.stacks or item.cause.stacks)
        say:
          en: Add in full all help, anything unlike the rest, and whatever stacks by its own rule.
          ru: Целиком прибавьте помощь, всё, что не похоже на остальное, и то, что складывается по своему описанию.
    examples:
      - text:
          en: Two wounds, in the rain.
          ru: Две раны, да ещё дождь.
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
        hidden: true
      - {given: {modifiers: [{amount: 1, cause: help}], passive: true}, expect: 0, hidden: true}

  bonuses_to_the_roll:
    name: {en: Bonuses to the roll, ru: Бонусы к броску}
    source: {en: 'Brutal, Gameplay, "Bonuses to the roll"', ru: 'Brutal, «Игровой процесс», «Бонусы к броску»'}
    text:
      en: >-
        Talents and fine weapons may give these. They add up, and raise the dice themselves, never above {highest_roll}.
      ru: >-
        Таланты и хорошее оружие могут дать бонусы *к броску*. Они складываются и повышают сами кости, но не выше
        {highest_roll}.
    ruling:
      en: Bonuses to the roll from different sources add up.
      ru: Бонусы к броску из разных источников складываются.

  can_help:
    name: {en: Can help, ru: Помочь можно}
    source: &help {en: 'Brutal, Gameplay, "Help with checks"', ru: 'Brutal, «Игровой процесс», «Помощь в проверках»'}
    text:
      en: >-
        Helping needs the GM's consent, and takes as long as the task. Nobody can help to resist disease, poison or
        fear.
      ru: >-
        Помощь требует согласия Мастера и длится столько же, сколько само дело. Сопротивляться болезни, яду или страху
        помочь нельзя.
    ruling:
      en: A skill is open from its first rank. A Quality needs no training, so anyone may help with one.
      ru: Навык открыт, если его значение выше нуля. Качеству не учатся, поэтому с ним может помочь любой.
    inputs:
      - skill_rank: {name: {en: Helper's skill rank, ru: Значение Навыка помощника}}
      - quality:
          name: {en: A Quality is checked, ru: Проверяется Качество}
          negative: {en: A skill is checked, ru: Проверяется Навык}
          type: bool
          default: false
      - adjacent:
          name: {en: The helper is close by, ru: Помощник рядом}
          negative: {en: The helper is too far away, ru: Помощник далеко}
          type: bool
          default: true
      - readied:
          name: {en: The help was readied, ru: Помощь заготовлена}
          negative: {en: The help was not readied, ru: Помощь не заготовлена}
          type: bool
          default: true
      - resisting:
          name: {en: The check is to resist, ru: Проверка на сопротивление}
          negative: {en: The check is not to resist, ru: Проверка не на сопротивление}
          type: bool
          default: false
    value: adjacent and readied and not resisting and (quality or skill_rank > 0)
    negative: {en: Cannot help, ru: Помочь нельзя}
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
      en: Helpers do not roll.
      ru: Помощники не бросают кости.
    inputs:
      - helpers: {name: {en: Helpers, ru: Число помощников}, type: int, min: 0}
      - more_allowed:
          name: {en: The GM allows more, ru: Мастер разрешил больше}
          negative: {en: The usual number of helpers, ru: Обычное число помощников}
          type: bool
          default: false
    outputs:
      - result: {like: modifier, name: {en: Bonus, ru: Бонус}}
    steps:
      - require: helpers <= most_helpers or more_allowed
      - result: helpers * bonus_per_helper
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
