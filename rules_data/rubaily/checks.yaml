# yaml-language-server: $schema=../../schemas/ruleset.schema.json
x-sources:
  - &criticals
    en: Rubaily guide, "Critical hits"
    ru: Руководство «Рубайлы», «Критические удары»

terms:
  buy_critical:
    name: {en: Buying a critical, ru: Покупка критического успеха}
    negative: {en: No critical bought, ru: Без покупки критического успеха}
    text:
      en: What the player does with a 10, if not asked when it comes up.
      ru: Как игрок поступает с 10, если его не спрашивают, когда она выпала.
    type: bool
  buy_fumble:
    name: {en: Buying a foe's fumble, ru: Покупка критического провала врага}
    negative: {en: No fumble bought, ru: Без покупки критического провала}
    text:
      en: What the player does with a foe's 1, if not asked when it comes up.
      ru: Как игрок поступает с 1 у врага, если его не спрашивают, когда она выпала.
    type: bool
  purchase_luck:
    name: {en: Luck for purchases, ru: Удача на покупки}
    text:
      en: >-
        The pool, as the die is thrown, of the player who would pay for a critical or a fumble. Left blank, it is taken
        to be enough.
      ru: >-
        Запас на момент броска у того игрока, которому платить за критический успех или провал. Если он не указан,
        считается, что его хватает.
    type: int
    min: 0
  opposing_purchase_luck:
    name: {en: Opponent's Luck for purchases, ru: Удача противника на покупки}
    type: int
    min: 0
  boss_fight: {name: {en: Boss fight, ru: Бой с боссом}, negative: {en: No boss, ru: Без босса}, type: bool}
  fumble_cost:
    name: {en: Luck paid for the fumble, ru: Плата за критический провал врага}
    text:
      en: What a player pays to turn a foe's 1 into a fumble. It comes from that player's pool, not the foe's.
      ru: Плата за то, чтобы 1 у врага стала критическим провалом. Её берут из запаса игрока, а не врага.
    type: int
  opposing_face: {name: {en: Opponent's die, ru: Кубик противника}}
  lowest_face: {name: {en: Lowest die, ru: Минимум на кубике}, type: int, min: 1, max: 10}
  fumble:
    name: {en: Fumble, ru: Критический провал}
    negative: {en: No fumble, ru: Без критического провала}
    text:
      en: A roll that fails whatever its total. The GM adds what else goes wrong.
      ru: Бросок, проваленный при любом итоге. Прочие последствия добавляет мастер.
    type: bool

rules:
  critical_price:
    name: {en: Price of a critical, ru: Цена критического успеха или провала}
    source: *criticals
    hidden: true
    value: 1

  critical_purchase:
    name: {en: Paying for a 10, ru: Плата за свою 10}
    text:
      en: The player decides on seeing the 10, before any other die is thrown.
      ru: Игрок решает, увидев 10, до того как брошен следующий кубик.
    source: *criticals
    why: &after_the_die
      en: Part of the guide's house rule on criticals, which leaves the decision until the die is seen.
      ru: "Часть домашнего правила о критических успехах: решать можно, уже увидев кубик."
    inputs: [buy_critical, {purchase_luck: {optional: true}}]
    outputs:
      - result:
          name: {en: Critical bought, ru: Критический успех куплен}
          negative: {en: No critical bought, ru: Критический успех не куплен}
          type: bool
          default: false
    steps:
      - id: buy_critical
        may:
          en: Buy a critical for {critical_price} Luck
          ru: Купить критический успех за {critical_price} Удачи
        when: purchase_luck == none or purchase_luck >= critical_price
        then: [{result: true}]
        usually: buy_critical
        say:
          en: If your pool covers it, you may pay {critical_price} Luck to make the 10 a critical.
          ru: Если хватает запаса, можно отдать {critical_price} Удачи и сделать 10 критическим успехом.

  fumble_purchase:
    name: {en: Paying for a foe's 1, ru: Плата за 1 у врага}
    text:
      en: The player decides on seeing the 1. Luck already spent on the player's own roll cannot pay for it.
      ru: Игрок решает, увидев 1. Удача, уже потраченная на собственный бросок, в уплату не идёт.
    source: *criticals
    why: *after_the_die
    inputs: [buy_fumble, {purchase_luck: {optional: true}}, {luck_spent: {default: 0}}]
    outputs:
      - result:
          name: {en: Fumble bought, ru: Критический провал куплен}
          negative: {en: No fumble bought, ru: Критический провал не куплен}
          type: bool
          default: false
    steps:
      - id: buy_fumble
        may:
          en: Buy the foe's fumble for {critical_price} Luck
          ru: Купить критический провал врага за {critical_price} Удачи
        when: purchase_luck == none or purchase_luck - luck_spent >= critical_price
        then: [{result: true}]
        usually: buy_fumble
        say:
          en: If what is left in your pool covers it, you may pay {critical_price} Luck to make the 1 a fumble.
          ru: Если хватает остатка запаса, можно отдать {critical_price} Удачи и сделать 1 критическим провалом.

  declared_spending:
    name: {en: Declaring what is spent, ru: Заявка трат}
    text:
      en: >-
        Whatever changes a roll at the price of a resource goes into the comment on that roll, and is paid for whatever
        comes up. Only criticals and fumbles may be bought after the die is seen.
      ru: >-
        Всё, что меняет бросок ценой ресурса, пишут в комментарии к нему и оплачивают при любом исходе. Увидев кубик,
        можно купить только свой критический успех или критический провал врага.
    source:
      en: Rubaily guide, on combat
      ru: Руководство «Рубайлы», о бое
    why:
      en: The guide gives no reason. In effect, nobody can wait for the die before paying.
      ru: Причины руководство не называет. На деле правило не даёт платить задним числом.

changes:
  skill_roll:
    why:
      en: >-
        The author of the Rubaily guide dislikes the system's criticals and fumbles, but still wants a critical success
        to count.
      ru: >-
        Автору руководства «Рубайлы» не по душе, как в системе устроены критические успехи и провалы, но совсем
        отказываться от критического успеха он не хочет.
    source: *criticals
    provisional: remove
    ruling:
      en: >-
        A critical is paid for only when the 10 comes up, from Luck still in the pool. The payment adds nothing to the
        total and covers the whole chain. The dice of the GM's characters never explode. A foe's fumble may be bought on
        any skill roll, opposed or not. Saves, initiative and being recognised have neither criticals nor fumbles.
      ru: >-
        За критический успех платят из оставшейся Удачи и только когда выпала 10. Плата не прибавляется к итогу и
        покрывает всю цепочку. У персонажей мастера кубик не взрывается. Критический провал врага можно купить на любом
        броске навыка, не только встречном. В инициативе, проверках на оглушение, бросках от смерти и проверке репутации
        нет ни критических успехов, ни критических провалов.
    text:
      en: >-
        Every check, attack and defence gets its total this way. A d10 that explodes is rolled again and added each time
        that it shows 10. Only crafting and repair have a lowest die.
      ru: >-
        Так получают итог любой проверки, атаки и защиты. Взрывной к10 бросают снова и прибавляют всякий раз, когда
        на нём выпадает 10. Минимум на кубике есть только в ремесле и ремонте.
    gap:
      en: The GM says who is a boss, and what else a fumble does.
      ru: Кого считать боссом и чем ещё грозит критический провал, решает мастер.
    inputs:
      - buy_critical: {default: false, shared: true}
      - boss_fight: {default: false, shared: true}
      - player: {default: true, shared: true}
      - lowest_face: {default: 1}
      - buy_fumble: {default: false, shared: true, by_name: true}
      - purchase_luck: &pool {optional: true, shared: true, by_name: true}
      - fumble_deferred:
          name: {en: A foe's 1 is bought later, ru: За 1 у врага платят позже}
          negative: {en: A foe's 1 is bought at once, ru: За 1 у врага платят сразу}
          type: bool
          default: false
          by_name: true
    outputs:
      - fumble: {default: false}
      - fumble_cost: {default: 0, by_name: true}
    steps:
      raise_die:
        after: die
        when: face < lowest_face
        then:
          - face: lowest_face
      # The choices are in the conditions, so that house rules which build on these with `previous` keep them.
      criticals:
        when: player and face == 10 and (luck > 0 or critical_purchase(buy_critical, purchase_luck))
        then:
          - total += d10!
          - luck_spent: luck if luck > 0 else critical_price
        say:
          en: >-
            **A player's 10** is a free critical if Luck was put in. Otherwise the player may now buy one for
            {critical_price} Luck, which adds nothing itself. A free or bought critical adds an exploding d10. A foe's
            10 is just a 10.
          ru: >-
            **10 у игрока** даёт критический успех даром, если в бросок вложена Удача. Иначе игрок может купить его за
            {critical_price} Удачи; сама плата к итогу не идёт. При критическом успехе прибавьте взрывной к10. У
            врага 10 — просто 10.
      fumbles:
        when: player and face == 1 and boss_fight
        then:
          - fumble: true
        say:
          en: "**A player's 1** is just a 1, but in a boss fight it is a fumble, and fails whatever the total."
          ru: "**1 у игрока** — просто 1, но в бою с боссом это критический провал: бросок не удался при любом итоге."
      foe_rolls_one:
        after: fumbles
        when: not player and face == 1 and not fumble_deferred and fumble_purchase(buy_fumble, purchase_luck)
        then:
          - fumble: true
          - fumble_cost: critical_price
        say:
          en: >-
            **A foe's 1** becomes a fumble if a player pays {critical_price} Luck. Any GM's character counts as a foe.
          ru: >-
            **1 у врага** становится критическим провалом, если игрок отдаст {critical_price} Удачи. Врагом здесь
            считается любой персонаж мастера.
    examples:
      - text:
          en: A thief leaps for a far roof, sees a 10 and pays for it.
          ru: Вор прыгает на дальнюю крышу, видит 10 и платит за неё.
        given: {base: 10}
        dice: [10, 10, 3]
        choices: [true]
        expect: {total: 33, luck_spent: 1}
      - text:
          en: On the way back he puts Luck in first, so his 10 costs nothing more.
          ru: На обратном пути он вкладывает Удачу заранее, и за 10 платить уже не нужно.
        given: {base: 10, luck: 2}
        dice: [10, 1]
        expect: {total: 23, luck_spent: 2}
      - {hidden: true, given: {base: 10}, dice: [10], expect: {total: 20, luck_spent: 0}}
      - {hidden: true, given: {base: 10, buy_critical: true}, dice: [10, 4], expect: {total: 24, luck_spent: 1}}
      - {hidden: true, given: {base: 10, buy_critical: true}, dice: [10], choices: [false], expect: {total: 20}}
      - {hidden: true, given: {base: 10, purchase_luck: 0}, dice: [10], choices: [], expect: {total: 20}}
      - {hidden: true, given: {base: 10, luck: 1}, dice: [10, 4], choices: [], expect: {total: 25}}
      - {hidden: true, given: {base: 10, player: false}, dice: [1], choices: [true], expect: {fumble_cost: 1}}
      - {hidden: true, given: {base: 10, luck: 1, buy_critical: true}, dice: [10, 2], expect: {luck_spent: 1}}
      - {hidden: true, given: {base: 10, buy_critical: true}, dice: [9], expect: {total: 19, luck_spent: 0}}
      - {hidden: true, given: {base: 10, buy_critical: true, player: false}, dice: [10], expect: {total: 20}}
      - {hidden: true, given: {base: 10}, dice: [1], expect: {total: 11, fumble: false}}
      - {hidden: true, given: {base: 10, boss_fight: true}, dice: [1], expect: {total: 11, fumble: true}}
      - {hidden: true, given: {base: 10, boss_fight: true, player: false}, dice: [1], expect: {fumble: false}}
      - hidden: true
        given: {base: 10, player: false, buy_fumble: true}
        odds: {fumble: 1/10, fumble_cost == 1: 1/10, luck_spent == 0: 1}
      - {hidden: true, given: {base: 10, buy_fumble: true}, dice: [1], expect: {fumble: false, fumble_cost: 0}}

  check:
    why:
      en: This follows from the house rules for fumbles and for the crafting die.
      ru: Это следствие домашних правил о критическом провале и о кубике ремесла.
    inputs:
      - buy_critical: {default: false, shared: true}
      - boss_fight: {default: false, shared: true}
      - lowest_face: {default: 1}
      - player: {default: true, shared: true, by_name: true}
      - purchase_luck: *pool
    outputs:
      - fumble
      - fumble_cost: {default: 0, by_name: true}
    steps:
      roll:
        attempt: skill_roll(stat + skill + modifier, luck, lowest_face=lowest_face)
      note_fumble: {after: roll, fumble: attempt.fumble}
      note_fumble_cost: {after: note_fumble, fumble_cost: critical_price if fumble and not player else 0, hidden: true}
      compare:
        success: previous and not fumble
    examples:
      - text:
          en: With a griffin upon her, even an expert climber can fumble an easy ledge.
          ru: Когда нападает грифон, даже умелая скалолазка может сорваться с простого уступа.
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
      - hidden: true
        given: {stat: 9, skill: 6, target: 10, player: false, buy_fumble: true}
        dice: [1]
        expect: {success: false, fumble_cost: 1, luck_spent: 0}
      - {hidden: true, given: {stat: 9, skill: 6, target: 10, player: false}, odds: {success: 1}}
      - {hidden: true, given: {stat: 9, skill: 6, target: 10, boss_fight: true}, dice: [1], expect: {fumble_cost: 0}}

  opposed_check:
    why:
      en: "Part of the guide's house rule on criticals: a foe's fumble is bought with Luck too."
      ru: "Часть домашнего правила: критический провал врага тоже покупают за Удачу."
    ruling:
      en: >-
        Players win ties. Between two players, or two characters of the GM, the side that resists wins them, and nobody
        buys a fumble.
      ru: >-
        Ничья достаётся игроку. Если игроки с обеих сторон или их нет вовсе, при ничьей побеждает тот, кто защищается,
        а критический провал не покупают.
    inputs:
      - buy_fumble: {default: false, shared: true}
      - purchase_luck: *pool
      - opposing_purchase_luck: *pool
    outputs:
      - fumble
      - opposing_fumble:
          like: fumble
          name: {en: Opponent's fumble, ru: Критический провал противника}
          negative: {en: No fumble by the opponent, ru: Без критического провала противника}
          default: false
    steps:
      # Neither roll offers a fumble by itself: `bought_fumble` does, since it knows which side pays.
      roll:
        attempt: skill_roll(base, luck, buy_fumble=false, fumble_deferred=true)
        say:
          en: The acting side makes a {skill_roll}. A foe's 1 is not bought until both sides have rolled.
          ru: Действующая сторона делает «{skill_roll}». За 1 у врага платят, только когда бросят обе стороны.
      note_fumble: {after: charge, fumble: attempt.fumble, hidden: true}
      no_opposing_face: {after: note_fumble, opposing_face: 0, hidden: true}
      opposing_roll:
        answer: >-
          skill_roll(opposing_base, opposing_luck, player=opposing_player, buy_fumble=false, fumble_deferred=true,
                     purchase_luck=opposing_purchase_luck)
      note_opposing_face: {after: opposing_charge, opposing_face: answer.face}
      note_opposing_fumble: {after: note_opposing_face, opposing_fumble: answer.fumble}
      bought_fumble:
        before: measure
        when: >-
          player != opposing_player and (opposing_face if player else face) == 1
          and (fumble_purchase(buy_fumble, purchase_luck, luck_spent) if player
               else fumble_purchase(buy_fumble, opposing_purchase_luck, opposing_luck_spent))
        then:
          - when: player
            then:
              - opposing_fumble: true
              - luck_spent: luck_spent + critical_price
            otherwise:
              - fumble: true
              - opposing_luck_spent: opposing_luck_spent + critical_price
        say:
          en: >-
            If a player faces a GM's character whose die shows 1, the player may pay {critical_price} Luck to make it a
            fumble.
          ru: >-
            Если против игрока персонаж мастера и у того выпала 1, игрок может отдать {critical_price} Удачи и сделать
            её критическим провалом.
      fumbles:
        after: compare
        when: fumble or opposing_fumble
        then:
          - success: not fumble
        say:
          en: A side that fumbles loses whatever the totals. If both do, the acting side fails.
          ru: Сторона с критическим провалом проигрывает при любых итогах. Если он у обеих, проигрывает действующая.
    examples:
      - text:
          en: A sharp-eyed sentry rolls a 1, and the player sneaking past pays to make it count.
          ru: У зоркого часового выпала 1, и крадущийся мимо игрок покупает его критический провал.
        given: {base: 8, opposing_base: 14}
        dice: [3, 1]
        choices: [true]
        expect: {success: true, luck_spent: 1}
      - {hidden: true, given: {base: 8, opposing_base: 14, buy_fumble: true}, dice: [3, 1], expect: {luck_spent: 1}}
      # Nobody is asked about a 1 between two foes, or between two players.
      - hidden: true
        given: {base: 9, opposing_base: 8, player: false}
        dice: [1, 1]
        choices: []
        expect: {margin: 1}
      - hidden: true
        given: {base: 9, opposing_base: 8, opposing_player: true}
        dice: [1, 1]
        choices: []
        expect: {margin: 1}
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
      - hidden: true
        given: {base: 14, opposing_base: 8, player: false, buy_fumble: true}
        dice: [1, 3]
        expect: {success: true, fumble: false, opposing_luck_spent: 0}

  # A foe's 1 can be bought in whatever makes a check, so each such rule says what the player paid.
  cast:
    why: &bought_fumble
      en: This follows from the house rule that lets a player buy a foe's fumble.
      ru: Это следствие домашнего правила о покупке критического провала врага.
    # These would be gained anyway. Listed, they stay for the play sheet's rules even if a layer changes the roll.
    inputs: &purchases
      - buy_critical: {default: false, shared: true, by_name: true}
      - player: {default: true, shared: true, by_name: true}
      - buy_fumble: {default: false, shared: true, by_name: true}
      - purchase_luck: *pool
    outputs: &fumble_cost
      - fumble_cost: {default: 0, by_name: true}
    steps:
      note_fumble_cost: &note_fumble_cost {after: roll, fumble_cost: attempt.fumble_cost}

  first_aid:
    why: *bought_fumble
    inputs: *purchases
    outputs: *fumble_cost
    steps:
      note_fumble_cost: *note_fumble_cost

  copy_diagram:
    why: *bought_fumble
    outputs: *fumble_cost
    steps:
      note_fumble_cost:
        after: writing_roll
        fumble_cost: drawing.fumble_cost + writing.fumble_cost

  lesson:
    why: *bought_fumble
    outputs: *fumble_cost
    steps:
      note_fumble_cost: {after: teacher_roll, fumble_cost: attempt.fumble_cost}
      foe_rolls_one:
        before: gain
        say:
          en: If the roll is a foe's and the die shows 1, a player may buy a fumble for {critical_price} Luck.
          ru: Если бросал враг и выпала 1, игрок может купить критический провал за {critical_price} Удачи.
