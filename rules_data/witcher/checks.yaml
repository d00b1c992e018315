# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Checks, ru: Проверки}
text:
  en: Nearly everything is settled by one d10 added to a stat and a skill. Fractions are always rounded down.
  ru: Почти всё решает один к10, к которому прибавляют характеристику и навык. Дроби всегда округляются вниз.

x-sources:
  - &checks
    en: Rubaily guide, on skill checks
    ru: Руководство «Рубайлы», о проверках навыков

terms:
  stat: {name: {en: Stat, ru: Характеристика}, type: int, min: 0}
  skill: {name: {en: Skill, ru: Навык}, type: int, min: 0}
  target:
    name: {en: Difficulty, ru: Сложность}
    abbreviation: {en: DC, ru: УС}
    text: {en: The number that a check must exceed., ru: "Число, которое нужно превысить при проверке."}
    type: int
  modifier: {name: {en: Modifier, ru: Модификатор}, type: int, signed: true}
  base:
    name: {en: Roll bonus, ru: Бонус броска}
    text:
      en: The stat, the skill and all modifiers, added together.
      ru: Сумма характеристики, навыка и всех модификаторов.
    type: int
  luck: {name: {en: Luck put in, ru: Вложенная Удача}, type: int, min: 0}
  luck_spent: {name: {en: Luck spent, ru: Потрачено Удачи}, type: int}
  attempt: {name: {en: Roll, ru: Бросок}}
  face: {name: {en: Die, ru: Кубик}, type: int}
  total: {name: {en: Total, ru: Итог}, type: int}
  success: {name: {en: Success, ru: Успех}, negative: {en: Failure, ru: Провал}, type: bool}
  margin:
    name: {en: Margin, ru: Перевес}
    text:
      en: How far a total is above the one that opposes it.
      ru: На сколько итог броска выше итога противника.
    type: int
  player:
    name: {en: Player character, ru: Персонаж игрока}
    negative: {en: GM's character, ru: Персонаж мастера}
    type: bool
  level: {name: {en: Level of difficulty, ru: Уровень сложности}, type: Difficulty}

rules:
  Difficulty:
    name: {en: Difficulties, ru: Уровни сложности}
    text: {en: Pick the line that fits the task., ru: Выберите строку по трудности задачи.}
    source: *checks
    screen: true
    columns: [target]
    rows:
      easy: {name: {en: Easy, ru: Простая}, target: 10}
      average: {name: {en: Average, ru: Средняя}, target: 14}
      challenging: {name: {en: Challenging, ru: Нужно повозиться}, target: 18}
      hard: {name: {en: Hard, ru: Сложная}, target: 20}
      nearly_impossible: {name: {en: Nearly impossible, ru: Почти невозможная}, target: 30}

  skill_roll:
    name: {en: Skill roll, ru: Бросок навыка}
    text:
      en: >-
        Every check, attack and defence gets its total this way. A d10 that explodes is rolled again and added each time
        that it shows 10.
      ru: >-
        Так получают итог любой проверки, атаки и защиты. Взрывной к10 бросают снова и прибавляют всякий раз, когда
        на нём выпадает 10.
    source: *checks
    provisional:
      en: The guide does not say what the system does on a 10 or a 1. This is what fan implementations do.
      ru: Руководство не говорит, что в системе дают 10 и 1. Правило взято из любительских программ.
    screen: true
    inputs:
      - base
      - luck: {default: 0}
    outputs: [total, face, luck_spent]
    reads:
      en: "Make a Skill roll: d10 + {base} + {luck}"
      ru: "Сделайте бросок навыка: к10 + {base} + {luck}"
    steps:
      - id: die
        face: d10
      - total: face + base + luck
      - luck_spent: luck
      - id: criticals
        when: face == 10
        then:
          - total += d10!
      - id: fumbles
        when: face == 1
        then:
          - total: max(total - d10!, 0)
    examples:
      - text:
          en: A thief leaps for a far roof, and the die explodes twice.
          ru: Вор прыгает на дальнюю крышу, и кубик взрывается дважды.
        given: {base: 10}
        dice: [10, 10, 3]
        expect: {total: 33}
      - text:
          en: On the way back he slips, and the second die is taken off.
          ru: На обратном пути он оступается, и второй кубик вычитают.
        given: {base: 10}
        dice: [1, 4]
        expect: {total: 7}
      - {hidden: true, given: {base: 10}, dice: [1, 10, 5], expect: {total: 0, face: 1}}
      - {hidden: true, given: {base: 10}, dice: [10, 1], expect: {total: 21, face: 10}}
      - {hidden: true, given: {base: 10, luck: 2}, dice: [9], expect: {total: 21, luck_spent: 2}}

  check:
    name: {en: Check, ru: Проверка}
    text:
      en: >-
        Roll it when a task has a difficulty. An equal total is not enough. A character with no rank in a general skill
        rolls it at 0.
      ru: >-
        Нужна, когда у задачи есть сложность. Равного ей итога мало. Если рангов в общем навыке нет, он считается равным
        0.
    source: *checks
    screen: true
    inputs:
      - stat
      - skill
      - target
      - modifier: {default: 0}
      - luck: {default: 0}
    outputs: [success, total, luck_spent]
    reads:
      en: Make a Check with {stat} + {skill + modifier} against {target}
      ru: "Пройдите проверку: {stat} + {skill + modifier}, нужен итог больше, чем {target}"
    steps:
      - id: roll
        attempt: skill_roll(stat + skill + modifier, luck)
      - id: compare
        success: attempt.total > target
      - total: attempt.total
      - luck_spent: attempt.luck_spent
    examples:
      - text:
          en: A thief tries an average lock, and only equals its difficulty.
          ru: Вор возится с обычным замком, и итог лишь равен сложности.
        given: {stat: 6, skill: 3, target: 14}
        dice: [5]
        expect: {total: 14, success: false}
      - {hidden: true, given: {stat: 6, skill: 3, target: 14}, dice: [6], expect: {success: true, total: 15}}
      - hidden: true
        given: {stat: 6, skill: 3, target: 14, modifier: -2, luck: 3}
        dice: [5]
        expect: {success: true, total: 15, luck_spent: 3}
      - {hidden: true, given: {stat: 5, skill: 0, target: 10}, odds: {success: 1/2}}
      - {hidden: true, given: {stat: 5, skill: 5, target: 30}, odds: {success: 1/100}}
      - {hidden: true, given: {stat: 9, skill: 6, target: 10}, odds: {success: 19/20}}
      - {hidden: true, given: {stat: 5, skill: 5, target: 10, luck: -1}, refused: true}
    tabulate:
      - name:
          en: Chance of success with no Luck spent; add the skill and any modifier to the stat
          ru: Шанс успеха без траты Удачи; навык и модификатор прибавьте к характеристике
        show: success
        down:
          stat: 4..18
        across:
          target: [level.target for level in Difficulty]
        given: {skill: 0}
        screen: true

  stat_factor:
    name: {en: Difficulty per point of the stat, ru: Сложность за очко характеристики}
    source: *checks
    hidden: true
    value: 3

  check_against_stat:
    name: {en: Check against a stat, ru: Проверка против характеристики}
    text:
      en: Use it when the other side resists without rolling.
      ru: Нужна, когда цель сопротивляется без броска.
    source: *checks
    screen: true
    inputs:
      - stat
      - skill
      - opposing_stat: {like: stat, name: {en: Opposing stat, ru: Характеристика цели}}
      - modifier: {default: 0}
      - luck: {default: 0}
    value: check(stat, skill, opposing_stat * stat_factor, modifier, luck)
    examples:
      - text:
          en: A mercenary stares down an innkeeper, who resists with Will.
          ru: Наёмник запугивает трактирщика, а тот сопротивляется Волей.
        given: {stat: 7, skill: 4, opposing_stat: 5}
        dice: [5]
        expect: {total: 16, success: true}
      - {hidden: true, given: {stat: 7, skill: 4, opposing_stat: 5}, dice: [4], expect: {success: false}}

  opposed_check:
    name: {en: Opposed check, ru: Встречная проверка}
    text:
      en: >-
        Roll it when one side acts and the other resists. Success and failure are the acting side's. A tie goes to a
        player against a GM's character, and otherwise to the side that resists.
      ru: >-
        Нужна, когда одна сторона действует, а другая мешает. Успех и провал считают для действующей стороны. Ничья
        между игроком и персонажем мастера достаётся игроку, любая другая — противнику.
    source: *checks
    ruling:
      en: Players win ties. Between two players, or two characters of the GM, the side that resists wins them.
      ru: Ничья достаётся игроку. Если игроки с обеих сторон или их нет вовсе, побеждает тот, кто защищается.
    screen: true
    terms:
      attempt: {name: {en: Acting side's roll, ru: Бросок действующей стороны}}
      answer: {name: {en: Opponent's roll, ru: Бросок противника}}
    inputs:
      - base
      - opposing_base: {like: base, name: {en: Opponent's roll bonus, ru: Бонус броска противника}}
      - luck: {default: 0}
      - opposing_luck: {like: luck, name: {en: Opponent's Luck put in, ru: Вложенная Удача противника}, default: 0}
      - player:
          name: {en: The acting side is a player, ru: Действует игрок}
          negative: {en: The acting side is the GM's, ru: Действует персонаж мастера}
          default: true
      - opposing_player:
          like: player
          name: {en: The opponent is a player, ru: Противник — игрок}
          negative: {en: The opponent is the GM's, ru: Противник — персонаж мастера}
          default: false
      - opposing_total: {like: total, name: {en: Opponent's total, ru: Итог противника}, optional: true}
    outputs:
      - success
      - margin
      - face: {name: {en: Acting side's first die, ru: Первый кубик действующей стороны}, hidden: true}
      - luck_spent
      - opposing_luck_spent:
          like: luck_spent
          name: {en: Luck spent by the opponent, ru: Потрачено Удачи противником}
          default: 0
      - opposing_total:
          like: total
          name: {en: Opponent's total, ru: Итог противника}
          optional: true
          by_name: true
          hidden: true
    steps:
      - id: roll
        attempt: skill_roll(base, luck)
      - face: attempt.face
        hidden: true
      - id: charge
        luck_spent: attempt.luck_spent
        hidden: true
      - cases:
          - when: opposing_total == none
            then:
              - id: opposing_roll
                answer: skill_roll(opposing_base, opposing_luck)
              - opposing_total: answer.total
              - id: opposing_charge
                opposing_luck_spent: answer.luck_spent
                hidden: true
            say:
              en: The opponent makes one too, unless that total is already known.
              ru: Противник делает такой же бросок, если его итог ещё не известен.
      - id: measure
        margin: attempt.total - opposing_total
      - id: compare
        success: margin > 0 or (margin == 0 and player and not opposing_player)
    examples:
      - text:
          en: A player sneaks past a sentry, and wins the tie.
          ru: Игрок крадётся мимо часового, и ничья решается в его пользу.
        given: {base: 10, opposing_base: 12}
        dice: [7, 5]
        expect: {margin: 0, success: true}
      - {hidden: true, given: {base: 10, opposing_base: 12, player: false}, dice: [7, 5], expect: {success: false}}
      - hidden: true
        given: {base: 10, opposing_base: 12, opposing_player: true}
        dice: [7, 5]
        expect: {success: false}
      - hidden: true
        given: {base: 10, opposing_base: 10, luck: 1, opposing_luck: 2, player: false, opposing_player: true}
        dice: [7, 5]
        expect: {success: true, margin: 1, luck_spent: 1, opposing_luck_spent: 2}
      - {hidden: true, given: {base: 10, opposing_base: 0, opposing_total: 18}, dice: [7], expect: {margin: -1}}
      - {hidden: true, given: {base: 10, opposing_base: 12}, dice: [7, 3], expect: {opposing_total: 15}}

  largest_circumstance:
    name: {en: Largest circumstance modifier, ru: Наибольший модификатор за обстоятельство}
    source: *checks
    hidden: true
    value: 5

  circumstance_modifier:
    name: {en: Circumstances, ru: Обстоятельства}
    text:
      en: >-
        Give each help or hindrance its own bonus or penalty, usually 2 or 3. The rulebook has typical ones on p. 58.
        Their sum has no limit.
      ru: >-
        За каждую помощь или помеху назначьте бонус или штраф, обычно 2 или 3. Типовые есть на стр. 58 книги правил.
        У их суммы предела нет.
    source: *checks
    ruling:
      en: The limit is on each circumstance. Their sum, Luck and the modifiers of other rules have none.
      ru: Предел относится к одному обстоятельству. Их сумму, Удачу и модификаторы других правил он не ограничивает.
    gap:
      en: The GM chooses which circumstances count, and for how much.
      ru: Какие обстоятельства учесть и во сколько их оценить, решает мастер.
    terms:
      modifier: {name: {en: Circumstance, ru: Обстоятельство}, type: int, signed: true}
    inputs:
      - modifiers: {name: {en: Bonuses and penalties, ru: Бонусы и штрафы}, type: list of int}
    outputs:
      - result: {like: modifier, name: {en: Modifier, ru: Модификатор}}
    steps:
      - require: all(-largest_circumstance <= modifier <= largest_circumstance for modifier in modifiers)
      - result: sum(modifiers)
    examples:
      - {hidden: true, given: {modifiers: [5, 3, -2]}, expect: 6}
      - {hidden: true, given: {modifiers: [-6]}, refused: true}

  spend_luck:
    name: {en: Spending Luck, ru: Трата Удачи}
    text:
      en: >-
        Luck is a pool for improving your own checks. Each point put in before the roll adds 1 to the total, and is
        spent whatever comes up. At the start of each scene the pool equals the Luck stat again.
      ru: >-
        Удача — запас очков для усиления своих проверок. Каждое очко, вложенное до броска, прибавляет 1 к итогу и
        тратится при любом исходе. В начале каждой сцены запас снова равен характеристике.
    source:
      en: Rubaily guide, step 3
      ru: Руководство «Рубайлы», шаг 3
    ruling:
      en: Each point adds 1 to the total. It is put in before the roll and never comes back. Nothing carries over.
      ru: Каждое очко прибавляет 1 к итогу. Его вкладывают до броска и не возвращают. Остаток не переносится.
    gap: {en: The GM says when a scene ends., ru: Границы сцены определяет мастер.}
    inputs:
      - pool: {name: {en: Luck in the pool, ru: Запас Удачи}, type: int, min: 0}
      - luck_spent: {min: 0}
    outputs:
      - result: {name: {en: Luck left, ru: Остаток Удачи}, type: int}
    reads:
      en: Take the {luck_spent} from {pool}, which must cover it
      ru: Вычтите значение «{luck_spent}» из значения «{pool}»; запаса должно хватать
    steps:
      - require: luck_spent <= pool
      - result: pool - luck_spent
    examples:
      - {hidden: true, given: {pool: 4, luck_spent: 4}, expect: 0}
      - {hidden: true, given: {pool: 4, luck_spent: 5}, refused: true}

  good_name_bonus:
    name: {en: Bonus for a good name, ru: Бонус за добрую славу}
    source: &reputation
      en: Rubaily guide, step 3; rulebook, p. 60
      ru: Руководство «Рубайлы», шаг 3; книга правил, стр. 60
    hidden: true
    signed: true
    value: 3

  reputation_check:
    name: {en: Being recognised, ru: Проверка репутации}
    text:
      en: >-
        Roll it to learn whether a stranger has heard of the character. This die never explodes. The rulebook describes
        the levels of Reputation on p. 60.
      ru: >-
        Показывает, слышал ли о персонаже незнакомец. Этот кубик не взрывается. Уровни Репутации описаны на стр. 60
        книги правил.
    source: *reputation
    ruling:
      en: >-
        The character rolls a plain d10, against {Difficulty.average.target} unless the GM sets another difficulty.
        Reputation starts at what the family gives.
      ru: >-
        Персонаж бросает простой к10 против {Difficulty.average.target}, если мастер не назначил другую сложность.
        Начальную Репутацию даёт только семья.
    gap:
      en: The GM decides which skills are social, and what a bad name does.
      ru: Какие навыки считать социальными и чем грозит дурная слава, решает мастер.
    inputs:
      - will: {min: 0}
      - reputation
      - target: {default: Difficulty.average.target}
      - good_name:
          name: {en: The character has a good name, ru: Добрая слава}
          negative: {en: The character has no good name, ru: Без доброй славы}
          type: bool
          default: true
    outputs:
      - recognised:
          name: {en: Recognised, ru: Персонажа узнали}
          negative: {en: Not recognised, ru: Персонажа не узнали}
          type: bool
      - social_bonus: {like: modifier, name: {en: Bonus to social skills, ru: Бонус к социальным навыкам}, default: 0}
    steps:
      - recognised: d10 + will + reputation > target
      - when: recognised and good_name
        then:
          - social_bonus: good_name_bonus
    examples:
      - text:
          en: A well-loved noblewoman rides into a strange town.
          ru: Дворянка с добрым именем въезжает в чужой город.
        given: {will: 6, reputation: 2}
        dice: [7]
        expect: {recognised: true, social_bonus: 3}
      - {hidden: true, given: {will: 6, reputation: 2}, dice: [6], expect: {recognised: false, social_bonus: 0}}
      - hidden: true
        given: {will: 6, reputation: 2, good_name: false}
        dice: [10]
        expect: {recognised: true, social_bonus: 0}
      - {hidden: true, given: {will: 6, reputation: 2}, odds: {recognised: 2/5}}
