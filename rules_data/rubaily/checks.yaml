# yaml-language-server: $schema=../../schemas/ruleset.schema.json
x-sources:
  - &criticals
    en: Rubaily guide, "Critical hits"
    ru: Руководство «Рубайлы», «Критические удары»

terms:
  buy_critical: {name: {en: Buying a critical, ru: Покупка крита}, type: bool}
  buy_fumble: {name: {en: Buying a foe's fumble, ru: Покупка провала врага}, type: bool}
  boss_fight: {name: {en: Boss fight, ru: Бой с боссом}, type: bool}
  lowest_face: {name: {en: Lowest die, ru: Минимум на кубике}, type: int, min: 1, max: 10}
  fumble:
    name: {en: Fumble, ru: Критический провал}
    text:
      en: A roll that fails whatever its total. The GM adds what else goes wrong.
      ru: Бросок, проваленный при любом итоге. Прочие последствия добавляет мастер.
    type: bool

rules:
  critical_price:
    name: {en: Price of a critical, ru: Цена крита}
    source: *criticals
    why:
      en: A critical success, or a foe's fumble, is bought with Luck.
      ru: Критический успех и провал врага покупают за Удачу.
    hidden: true
    value: 1

  declared_spending:
    name: {en: Declaring what is spent, ru: Заявка трат}
    text:
      en: >-
        Whatever changes a roll at the price of a resource goes into the comment on that roll, and is paid for whatever
        comes up. Only criticals and fumbles may be bought after the die is seen.
      ru: >-
        Всё, что меняет бросок ценой ресурса, пишут в комментарии к нему и оплачивают при любом исходе. Увидев кубик,
        можно купить только критический успех или провал врага.
    source:
      en: Rubaily guide, on combat
      ru: Руководство «Рубайлы», о бое
    why:
      en: On a forum the comment is the only record of what was decided before the roll.
      ru: На форуме только комментарий показывает, что было решено до броска.

changes:
  skill_roll:
    why:
      en: >-
        The GM dislikes the system's criticals but wants a 10 to count. A player's 10 explodes only for Luck, and a 1 is
        a fumble only in a boss fight.
      ru: >-
        Системные криты мастеру не по душе, но 10 должна что-то значить. У игрока 10 взрывается только за Удачу,
        а 1 становится критическим провалом лишь в бою с боссом.
    source: *criticals
    provisional: remove
    ruling:
      en: >-
        A critical is paid for only when the 10 comes up, from Luck still in the pool. The payment adds nothing to the
        total and covers the whole chain. Saves, initiative and the GM's characters never explode.
      ru: >-
        За крит платят, только когда выпала 10, из оставшейся Удачи. Плата не прибавляется к итогу и покрывает всю
        цепочку. Спасброски, инициатива и броски персонажей мастера не взрываются.
    gap:
      en: The GM says who is a boss, and what else a fumble does.
      ru: Кого считать боссом и чем ещё грозит критический провал, решает мастер.
    inputs:
      - buy_critical: {default: false, shared: true}
      - boss_fight: {default: false, shared: true}
      - player: {default: true, shared: true}
      - lowest_face: {default: 1}
    outputs:
      - fumble: {default: false}
    steps:
      die:
        face: max(previous, lowest_face)
        say:
          en: Roll a d10. Where a rule sets a lowest die, a lower one counts as that.
          ru: Бросьте к10. Если правило задаёт минимум на кубике, меньшее число считается за него.
      criticals:
        when: player and face == 10 and (luck > 0 or buy_critical)
        then:
          - total: total + d10!
          - luck_spent: luck if luck > 0 else critical_price
        say:
          en: >-
            A player's 10 explodes if Luck was put in, or else for {critical_price} Luck: add another d10, and again on
            each further 10.
          ru: >-
            У игрока 10 взрывается, если вложена Удача, а иначе за {critical_price} Удачи: прибавьте ещё к10, и так при
            каждой новой 10.
      fumbles:
        after: criticals
        when: player and face == 1 and boss_fight
        then:
          - fumble: true
        say:
          en: In a boss fight a player's 1 is a fumble.
          ru: В бою с боссом 1 у игрока — критический провал.
    examples:
      - name: {en: A bought critical, ru: Купленный крит}
        given: {base: 10, buy_critical: true}
        dice: [10, 10, 3]
        expect: {total: 33, luck_spent: 1}
      - name: {en: Luck was already in the roll, ru: Удача уже вложена}
        given: {base: 10, luck: 2}
        dice: [10, 1]
        expect: {total: 23, luck_spent: 2}
      - {hidden: true, given: {base: 10}, dice: [10], expect: {total: 20, luck_spent: 0}}
      - {hidden: true, given: {base: 10, luck: 1, buy_critical: true}, dice: [10, 2], expect: {luck_spent: 1}}
      - {hidden: true, given: {base: 10, buy_critical: true}, dice: [9], expect: {total: 19, luck_spent: 0}}
      - {hidden: true, given: {base: 10, buy_critical: true, player: false}, dice: [10], expect: {total: 20}}
      - {hidden: true, given: {base: 10}, dice: [1], expect: {total: 11, fumble: false}}
      - {hidden: true, given: {base: 10, boss_fight: true}, dice: [1], expect: {total: 11, fumble: true}}
      - {hidden: true, given: {base: 10, boss_fight: true, player: false}, dice: [1], expect: {fumble: false}}

  check:
    why:
      en: A fumble fails whatever the total, and crafting has a lowest die.
      ru: При критическом провале итог не важен, а у ремесла есть минимум на кубике.
    inputs:
      - buy_critical: {default: false, shared: true}
      - boss_fight: {default: false, shared: true}
      - lowest_face: {default: 1}
    outputs: [fumble]
    steps:
      roll:
        attempt: skill_roll(stat + skill + modifier, luck, lowest_face=lowest_face)
        say:
          en: Make a {skill_roll} with the stat, the skill and any modifier.
          ru: Сделайте «{skill_roll}» с характеристикой, навыком и модификатором.
      note_fumble: {after: roll, fumble: attempt.fumble, hidden: true}
      compare:
        success: previous and not fumble
        say:
          en: The check succeeds if the total is above the difficulty and the roll is no fumble.
          ru: Проверка удалась, если итог выше сложности и нет критического провала.
    examples:
      - name: {en: A fumble before a boss, ru: Провал в бою с боссом}
        given: {stat: 9, skill: 6, target: 10, boss_fight: true}
        dice: [1]
        expect: {total: 16, success: false}
      - {hidden: true, given: {stat: 6, skill: 3, target: 14}, dice: [5], expect: {success: false}}
      - {hidden: true, given: {stat: 9, skill: 6, target: 10}, odds: {success: 1}}
      - {hidden: true, given: {stat: 9, skill: 6, target: 10, boss_fight: true}, odds: {success: 9/10}}
      - {hidden: true, given: {stat: 5, skill: 5, target: 20}, odds: {success: 0}}
      - hidden: true
        given: {stat: 5, skill: 5, target: 25, buy_critical: true}
        odds: {success: 1/20, luck_spent == 1: 1/10}

  opposed_check:
    why:
      en: When a foe rolls a 1, a player may pay Luck to make it a fumble.
      ru: Если у врага выпала 1, игрок может заплатить Удачей и превратить её в критический провал.
    inputs:
      - buy_fumble: {default: false, shared: true}
    outputs:
      - fumble
      - opposing_fumble: {like: fumble, name: {en: Opponent's fumble, ru: Провал противника}, default: false}
    steps:
      note_fumble: {after: charge, fumble: attempt.fumble, hidden: true}
      opposing_roll:
        answer: skill_roll(opposing_base, opposing_luck, player=opposing_player)
        say:
          en: The opponent makes a {skill_roll} too.
          ru: Противник тоже делает «{skill_roll}».
      note_opposing_fumble: {after: opposing_charge, opposing_fumble: answer.fumble, hidden: true}
      buy_opposing_fumble:
        after: note_opposing_fumble
        when: buy_fumble and player and not opposing_player and answer.face == 1
        then:
          - opposing_fumble: true
          - luck_spent: luck_spent + critical_price
        say:
          en: If this is a foe's 1, the acting player may pay {critical_price} Luck to make it a fumble.
          ru: Если это 1 у врага, действующий игрок может отдать {critical_price} Удачи за его критический провал.
      buy_acting_fumble:
        before: measure
        when: buy_fumble and opposing_player and not player and face == 1
        then:
          - fumble: true
          - opposing_luck_spent: opposing_luck_spent + critical_price
        say:
          en: If an acting foe rolled a 1, the resisting player may pay {critical_price} Luck to make it a fumble.
          ru: Если 1 выпала у действующего врага, игрок может отдать {critical_price} Удачи за его критический провал.
      fumbles:
        after: compare
        when: fumble or opposing_fumble
        then:
          - success: not fumble
        say:
          en: A side that fumbles loses whatever the totals. If both do, the acting side fails.
          ru: Критический провал — поражение при любых итогах. Если он у обоих, проигрывает действующая сторона.
    examples:
      - name: {en: A bought fumble, ru: Купленный провал}
        given: {base: 8, opposing_base: 14, buy_fumble: true}
        dice: [3, 1]
        expect: {success: true, luck_spent: 1}
      - {hidden: true, given: {base: 8, opposing_base: 14}, dice: [3, 1], expect: {success: false, luck_spent: 0}}
      - {hidden: true, given: {base: 10, opposing_base: 12}, dice: [7, 5], expect: {success: true, margin: 0}}
      - hidden: true
        given: {base: 14, opposing_base: 8, player: false, opposing_player: true, buy_fumble: true}
        dice: [1, 3]
        expect: {success: false, fumble: true, luck_spent: 0, opposing_luck_spent: 1}
      - hidden: true
        given: {base: 8, opposing_base: 14, player: false, opposing_player: true, boss_fight: true}
        dice: [1, 1]
        expect: {success: true, fumble: false, opposing_fumble: true}
      - hidden: true
        given: {base: 10, opposing_base: 10, buy_critical: true}
        dice: [10, 2, 10]
        expect: {margin: 2, luck_spent: 1, opposing_luck_spent: 0}
      - {hidden: true, given: {base: 10, opposing_base: 10}, odds: {success: 11/20}}
