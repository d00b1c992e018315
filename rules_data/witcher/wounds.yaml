# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Wounds and death, ru: Ранения и смерть}

x-sources:
  - &wounds
    en: Rubaily guide, "Wounds and death"
    ru: Руководство «Рубайлы», «Ранения и смерть»
  - &rest
    en: Rubaily guide, step 3
    ru: Руководство «Рубайлы», шаг 3

terms:
  max_hp: {name: {en: Full hit points, ru: Максимум хитов}, type: int, min: 1}
  critical: {name: {en: Critical wound, ru: Критическая рана}, type: CriticalWound}
  condition: {name: {en: Condition, ru: Состояние}, type: Condition}

rules:
  CriticalWound:
    name: {en: Critical wounds, ru: Критические раны}
    text:
      en: >-
        A hit that wins by a wide margin does extra damage and forces a {stun_save}. That damage ignores armour and is
        never multiplied.
      ru: >-
        Попадание с большим перевесом наносит дополнительный урон, и цели нужна «{stun_save}». Этот урон идёт мимо брони
        и не умножается.
    source: *wounds
    ruling:
      en: >-
        The margin is counted from the defence total or the difficulty. The extra damage ignores armour and is never
        multiplied, so it is dealt even when the armour stops the weapon.
      ru: >-
        Перевес считают от итога защиты или от сложности. Дополнительный урон идёт мимо брони и не умножается, так что
        он наносится, даже если броня остановила оружие.
    provisional:
      en: The guide gives only the first threshold. The grades and their damage follow fan implementations.
      ru: В руководстве есть только первый порог. Степени ран и их урон взяты из любительских программ.
    gap: {en: Lasting effects are left to the GM., ru: Долгие последствия ран определяет мастер.}
    screen: true
    by: margin
    columns:
      - extra_damage: {name: {en: Extra damage, ru: Дополнительный урон}, type: int}
    rows:
      no_wound: {range: up to 6, name: {en: None, ru: Нет}, extra_damage: 0}
      simple: {range: 7-9, name: {en: Simple, ru: Лёгкая}, extra_damage: 3}
      complex: {range: 10-12, name: {en: Complex, ru: Средняя}, extra_damage: 5}
      difficult: {range: 13-14, name: {en: Difficult, ru: Тяжёлая}, extra_damage: 8}
      deadly: {range: 15+, name: {en: Deadly, ru: Смертельная}, extra_damage: 10}

  Condition:
    name: {en: Conditions, ru: Состояния}
    text:
      en: >-
        Low hit points divide these stats, rounding down, for as long as they stay low. Only the worst condition counts.
      ru: Пока хитов мало, эти характеристики делятся с округлением вниз. Действует только худшее из состояний.
    source: *wounds
    ruling:
      en: Dying replaces being wounded; the two do not stack.
      ru: Порог смерти заменяет тяжёлое ранение, их делители не перемножаются.
    screen: true
    columns:
      - divisor: {name: {en: Divisor, ru: Делитель}, type: int}
      - stats: list of Stat
    rows:
      healthy: {name: {en: Fit, ru: В строю}, divisor: 1, stats: []}
      wounded:
        name: {en: Badly wounded, ru: Тяжело ранен}
        divisor: 2
        stats: [intelligence, reflexes, dexterity, will]
      dying:
        name: {en: Dying, ru: На пороге смерти}
        divisor: 3
        stats: [intelligence, reflexes, dexterity, body, speed, empathy, craft, will, luck]

  wound_divisor:
    name: {en: Threshold divisor, ru: Делитель порога ранения}
    source: *wounds
    hidden: true
    value: 5

  wound_condition:
    name: {en: Wound thresholds, ru: Пороги ранений}
    text:
      en: Look again whenever hit points change. Wounds lower stats ({Condition}), and the dying make {death_saves}.
      ru: >-
        Сверяйтесь при каждом изменении хитов. Раны снижают характеристики («{Condition}»), а на пороге смерти нужны
        «{death_saves}».
    source: *wounds
    ruling:
      en: Exactly on the threshold is already badly wounded; exactly 0 is not yet dying.
      ru: Хиты ровно на границе — уже тяжёлое ранение; ровно 0 — ещё не порог смерти.
    screen: true
    inputs: [hp, max_hp]
    outputs:
      - result: {like: condition}
    steps:
      - id: thresholds
        cases:
          - when: hp < 0
            then:
              - result: Condition.dying
          - when: hp <= round(max_hp / wound_divisor)
            then:
              - result: Condition.wounded
          - otherwise:
              - result: Condition.healthy
    examples:
      - {hidden: true, given: {hp: 7, max_hp: 30}, expect: healthy}
      - {hidden: true, given: {hp: 6, max_hp: 30}, expect: wounded}
      - {hidden: true, given: {hp: 0, max_hp: 30}, expect: wounded}
      - {hidden: true, given: {hp: -1, max_hp: 30}, expect: dying}

  current_stat:
    name: {en: A stat under wounds and load, ru: Характеристика при ранах и перегрузке}
    text:
      en: Use this value for checks, for checks against the stat, for movement, and as the most Luck that can be spent.
      ru: Это значение берут для проверок, для проверок против характеристики, для перемещения и как предел траты Удачи.
    source: *wounds
    ruling:
      en: Encumbrance comes off first. A dying character can spend only the divided Luck.
      ru: Сначала вычитают перегрузку. На пороге смерти можно потратить лишь то, что осталось от Удачи после деления.
    inputs:
      - attribute
      - stat: {name: {en: Full value, ru: Полное значение}}
      - condition: {default: healthy}
      - encumbrance: {default: 0}
    outputs:
      - result: {name: {en: Current value, ru: Текущее значение}, type: int}
    steps:
      - id: load
        result: stat if attribute == Stat.luck else max(stat - encumbrance, 0)
      - id: wounds
        when: attribute in condition.stats
        then:
          - result: round(result / condition.divisor)
    examples:
      - text:
          en: A wounded scout will not drop his pack.
          ru: Раненый разведчик не хочет бросать поклажу.
        given: {attribute: reflexes, stat: 8, condition: wounded, encumbrance: 1}
        expect: 3
      - {hidden: true, given: {attribute: body, stat: 8, condition: wounded}, expect: 8}
      - {hidden: true, given: {attribute: will, stat: 8, condition: dying}, expect: 2}
      - {hidden: true, given: {attribute: luck, stat: 7, condition: dying, encumbrance: 3}, expect: 2}
      - {hidden: true, given: {attribute: speed, stat: 2, encumbrance: 3}, expect: 0}

  stun_divisor:
    name: {en: Save divisor, ru: Делитель проверки}
    source: *wounds
    hidden: true
    value: 10

  stun_save:
    name: {en: Stun save, ru: Проверка на оглушение}
    text:
      en: >-
        Roll it after each critical wound; on a failure the character is stunned. Use Stun at its full value. Luck
        cannot help, and the die never explodes.
      ru: >-
        Нужна после каждой критической раны; при провале персонаж оглушён. Запас оглушения берите полный. Удача не
        помогает, кубик не взрывается.
    source: *wounds
    ruling:
      en: Use Stun at its full value. Luck cannot help, and the die never explodes.
      ru: Берите полный запас оглушения из листа. Удача здесь не помогает, кубик не взрывается.
    gap:
      en: The GM decides what being stunned does, and how Stun is lost and regained.
      ru: Что даёт оглушение и как тратится и возвращается его запас, решает мастер.
    screen: true
    inputs:
      - stun
      - penalty: {name: {en: Penalty, ru: Штраф}, type: int, min: 0, default: 0}
    outputs: [success]
    steps:
      - id: scale
        flag: stun <= stun_divisor
        say:
          en: So low a Stun may be a ready-made save number. If it is, multiply it by {stun_divisor}.
          ru: Такой малый запас оглушения похож на готовое число для броска. Если так, умножьте его на {stun_divisor}.
        hidden: true
      - id: roll
        success: d10 <= round(stun / stun_divisor) - penalty
    examples:
      - text:
          en: A guard takes a mace to the ribs, and only just keeps his wits.
          ru: Стражник получает булавой по рёбрам и едва удерживается на ногах.
        given: {stun: 60}
        dice: [6]
        expect: {success: true}
      - {hidden: true, given: {stun: 60}, dice: [7], expect: {success: false, problems: []}}
      - {hidden: true, given: {stun: 35}, odds: {success: 3/10}}
      - hidden: true
        given: {stun: 6}
        dice: [1]
        expect:
          problems: ["So low a Stun may be a ready-made save number. If it is, multiply it by 10."]

  death_save_penalty:
    name: {en: Penalty for each save passed, ru: Штраф за удавшийся бросок от смерти}
    source: *wounds
    hidden: true
    value: 1

  death_saves:
    name: {en: Death saves, ru: Броски от смерти}
    text:
      en: >-
        A character saves at once on dropping below 0 hit points, and then as their turn begins in each later round,
        until given {first_aid}. This rule makes several saves together; in play, make one {death_save} at a time.
      ru: >-
        Первый бросок делают, как только хиты упали ниже 0, следующие — в начале своего хода в каждом новом раунде,
        пока не подоспеет «{first_aid}». Здесь их сразу несколько; в игре каждый «{death_save}» делают отдельно.
    source: *wounds
    ruling:
      en: >-
        The first save comes at once and the others as the character's turn begins in each later round. The penalties
        add up, and once no die can pass, the character dies.
      ru: >-
        Первый бросок делают сразу, следующие — в начале своего хода в каждом новом раунде. Штрафы копятся, и когда
        успех становится невозможен, персонаж умирает.
    screen: true
    terms:
      save: {name: {en: Number of the save, ru: Номер броска}}
    inputs:
      - stun
      - rounds: {name: {en: Rounds, ru: Раунды}, type: int, min: 0}
    outputs:
      - alive:
          name: {en: The character is alive, ru: Персонаж жив}
          negative: {en: The character is dead, ru: Персонаж мёртв}
          type: bool
          default: true
    steps:
      - for: save
        in: 1..rounds
        while: alive
        do:
          - id: save
            alive: stun_save(stun, penalty=(save - 1) * death_save_penalty).success
        say:
          en: >-
            Make a {stun_save}, with a penalty of {death_save_penalty} for every save already passed. One failure is
            death.
          ru: "{stun_save} со штрафом {death_save_penalty} за каждый уже удавшийся бросок. Первый же провал — смерть."
    examples:
      - text:
          en: "Nobody reaches a fallen archer: he needs 6 or less, then 5, then 4."
          ru: "К упавшему лучнику никто не успевает: ему нужно не больше 6, затем 5, затем 4."
        given: {stun: 60, rounds: 3}
        dice: [6, 5, 5]
        expect: {alive: false}
      - {hidden: true, given: {stun: 60, rounds: 3}, dice: [6, 5, 4], expect: {alive: true}}
      - {hidden: true, given: {stun: 60, rounds: 3}, dice: [7], expect: {alive: false}}
      - {hidden: true, given: {stun: 60, rounds: 0}, dice: [], expect: {alive: true}}
      - {hidden: true, given: {stun: 60, rounds: 3}, odds: {alive: 3/25}}
      - {hidden: true, given: {stun: 20, rounds: 3}, odds: {alive: 0}}
    tabulate:
      - name: {en: Chance to be still alive with no help, ru: Шанс остаться в живых без помощи}
        show: alive
        down:
          stun: [20, 30, 40, 50, 60, 70, 80, 90, 100]
        across:
          rounds: 1..6
        screen: true

  revived_hp:
    name: {en: Hit points after first aid, ru: Хиты после первой помощи}
    source: *wounds
    hidden: true
    value: 1

  first_aid:
    name: {en: First aid, ru: Первая помощь}
    text:
      en: >-
        The {Skill.first_aid} skill saves the dying: the difficulty is how far the patient's hit points are below 0. A
        success ends the death saves at once, and the hit points rise as the next round begins. A failure changes
        nothing.
      ru: >-
        Навык «{Skill.first_aid}» спасает умирающего: сложность равна тому, на сколько его хиты ниже 0. Успех сразу
        прекращает броски от смерти, а хиты поднимаются в начале следующего раунда. Провал ничего не меняет.
    source: *wounds
    ruling:
      en: A success ends the death saves at once and clears their penalty. Hit points rise when the next round begins.
      ru: Успех сразу прекращает броски от смерти и снимает их штраф. Хиты поднимаются в начале следующего раунда.
    screen: true
    inputs:
      - stat
      - skill
      - hp
      - modifier: {default: 0}
      - luck: {default: 0}
    outputs: [success, hp, luck_spent]
    steps:
      - require: hp < 0
      - id: roll
        attempt: check(stat, skill, 0 - hp, modifier, luck)
      - success: attempt.success
      - luck_spent: attempt.luck_spent
      - id: revive
        when: success
        then:
          - hp: revived_hp
    examples:
      - text:
          en: A doctor kneels by a bleeding friend.
          ru: Знахарка склоняется над истекающим кровью другом.
        given: {stat: 6, skill: 2, hp: -12}
        dice: [5]
        expect: {success: true, hp: 1}
      - {hidden: true, given: {stat: 6, skill: 2, hp: -12}, dice: [4], expect: {success: false, hp: -12}}
      - {hidden: true, given: {stat: 6, skill: 2, hp: 0}, refused: true}

  breather:
    name: {en: Stamina after a breather, ru: Усталость после передышки}
    text:
      en: A short rest brings back Stamina.
      ru: Короткий отдых возвращает очки Усталости.
    source: *rest
    gap:
      en: The GM says how long a breather and a long rest take.
      ru: Сколько длятся передышка и долгий отдых, решает мастер.
    inputs:
      - stamina
      - max_stamina: {like: stamina, name: {en: Full Stamina, ru: Максимум Усталости}}
      - recovery
    reads:
      en: "{stamina} + {recovery}, up to {max_stamina}"
      ru: "{stamina} + {recovery}, но не больше, чем {max_stamina}"
    value: min(stamina + recovery, max_stamina)
    examples:
      - {hidden: true, given: {stamina: 10, max_stamina: 30, recovery: 6}, expect: 16}
      - {hidden: true, given: {stamina: 28, max_stamina: 30, recovery: 6}, expect: 30}

  long_rest:
    name: {en: A long rest, ru: Долгий отдых}
    text:
      en: A long rest brings back hit points. The dying need first aid before they can rest.
      ru: Долгий отдых возвращает хиты. Умирающему сначала нужна первая помощь.
    source: *rest
    inputs: [hp, max_hp, recovery]
    outputs:
      - result: {like: hp, name: {en: Hit points after the rest, ru: Хиты после отдыха}}
    reads:
      en: "{hp} + {recovery}, up to {max_hp}"
      ru: "{hp} + {recovery}, но не больше, чем {max_hp}"
    steps:
      - require: hp >= 0
      - id: heal
        result: min(hp + recovery, max_hp)
    examples:
      - {hidden: true, given: {hp: 0, max_hp: 30, recovery: 6}, expect: 6}
      - {hidden: true, given: {hp: 27, max_hp: 30, recovery: 6}, expect: 30}
      - {hidden: true, given: {hp: -1, max_hp: 30, recovery: 6}, refused: true}
