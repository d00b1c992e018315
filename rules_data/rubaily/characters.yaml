# yaml-language-server: $schema=../../schemas/ruleset.schema.json
x-sources:
  - &criticals
    en: Rubaily guide, "Critical hits"
    ru: Руководство «Рубайлы», «Критические удары»

x-scout: &scout {player: true, stats: {dexterity: 8}, skills: {stealth: 4}, hp: 25, stamina: 25, luck: 1}
x-sentry: &sentry {skills: {awareness: 9, first_aid: 9}, hp: 25, stamina: 25}

terms:
  buyer: {name: {en: Player who buys a fumble, ru: Покупатель критического провала}, type: Character}
  allowed: {name: {en: Purchases allowed, ru: Доступные покупки}}

rules:
  can_buy:
    name: {en: Luck for a purchase, ru: Удачи хватает на покупку}
    negative: {en: No Luck for a purchase, ru: Удачи на покупку не хватает}
    source: *criticals
    hidden: true
    inputs: [{character: {optional: true}}]
    value: character != none and character.player and not character.dead and character.luck >= critical_price

  affordable_purchases:
    name: {en: Purchases in a contest, ru: Покупки во встречном броске}
    text:
      en: >-
        When two characters roll against each other, a player may mean to buy a critical, the foe's fumble, or both.
        This says which of them the pool allows.
      ru: >-
        Когда два персонажа бросают друг против друга, игрок может рассчитывать на покупку своего критического успеха,
        критического провала врага или того и другого. Здесь видно, на что хватит запаса.
    source: *criticals
    ruling:
      en: >-
        If both are wanted and the pool covers only one, it is kept for the critical. Between two players, a critical is
        bought only if each can afford it.
      ru: >-
        Если нужны обе покупки, а запаса хватает на одну, его берегут для критического успеха. Когда игроки с обеих
        сторон, критический успех покупают, только если он по карману каждому.
    why: &purchases
      en: This follows from the house rule on buying criticals and fumbles.
      ru: Это следствие домашнего правила о покупке критических успехов и провалов.
    terms:
      spare: {name: {en: Luck to spare, ru: Свободная Удача}, type: int}
    inputs:
      - character
      - opponent: {like: character, name: {en: Opponent, ru: Противник}}
      - luck
      - opposing_luck: {like: luck, name: {en: Opponent's Luck put in, ru: Вложенная Удача противника}}
      - opponent_rolls:
          name: {en: The opponent rolls, ru: Противник бросает}
          negative: {en: The opponent does not roll, ru: Противник не бросает}
          type: bool
      - buy_critical
      - buy_fumble
    outputs: [buy_critical, buy_fumble]
    steps:
      - id: critical
        buy_critical: >-
          buy_critical and (not character.player or can_buy(character))
          and (not opponent.player or not opponent_rolls or can_buy(opponent))
        say:
          en: A critical can be bought only if each player who rolls has {critical_price} Luck.
          ru: Критический успех можно купить, только если у каждого бросающего игрока есть {critical_price} Удачи.
      - id: spare
        cases:
          - when: character.player
            then:
              - spare: character.luck - (critical_price if buy_critical and luck == 0 else luck)
          - when: opponent_rolls
            then:
              - spare: opponent.luck - (critical_price if buy_critical and opposing_luck == 0 else opposing_luck)
          - otherwise:
              - spare: opponent.luck
        say:
          en: >-
            From the player's pool, set aside the Luck put into the roll, or else the price of a critical that may be
            bought.
          ru: Отложите из запаса игрока вложенную в бросок Удачу, а если её нет — цену возможного критического успеха.
      - id: fumble
        buy_fumble: buy_fumble and spare >= critical_price
        say:
          en: A fumble can be bought only if {critical_price} Luck is still left.
          ru: Критический провал можно купить, только если остаётся ещё {critical_price} Удачи.

changes:
  Character:
    why:
      en: To keep fights simple, the guide sets rank-and-file foes apart.
      ru: Ради простоты боя руководство выделяет массовку.
    fields:
      - minor: &minor
          name: {en: Rank-and-file, ru: Массовка}
          negative: {en: Notable, ru: Не массовка}
          type: bool
          default: false

  make_foe:
    why: &rank_and_file
      en: This follows from the house rule for rank-and-file foes.
      ru: Это следствие домашнего правила о массовке.
    inputs:
      - minor: *minor
    steps:
      minor:
        after: copy
        result.minor: minor
        say: {en: Mark a foe who is rank-and-file., ru: Если враг из массовки — отметьте это.}
    examples:
      - {hidden: true, given: {name: Guard, minor: true}, expect: {result.minor: true, result.hp: 25}}

  declare_defence:
    why: *rank_and_file
    steps:
      rank_and_file:
        before: main
        require: not character.minor
        say: {en: Rank-and-file foes do not defend., ru: Массовка не защищается.}
    examples:
      - {hidden: true, given: {character: *sentry, defence: dodge}, expect: {character.declared: dodge}}
      - {hidden: true, given: {character: {<<: *sentry, minor: true}, defence: dodge}, refused: true}

  meet_attack:
    why: *rank_and_file
    steps:
      minor: {after: note, result.minor: character.minor, hidden: true}

  make_check:
    why: *purchases
    inputs: &solo_inputs
      - buy_critical: {default: false, shared: true}
      - buyer: {optional: true}
    updates: [character, buyer]
    outputs: [fumble]
    steps:
      roll:
        attempt: >-
          check(stat_of(character, ability.stat), skill_of(character, ability), target, modifier, luck,
                player=character.player, buy_critical=buy_critical and can_buy(character), buy_fumble=can_buy(buyer))
        say:
          en: >-
            Make a {check}, with your skill and {stat_of}. A critical or a fumble is bought only with Luck in the pool.
          ru: >-
            Нужна «{check}»; в бросок идут ваш навык и «{stat_of}». Критический успех или провал покупают только за
            Удачу из запаса.
      note_fumble: &note_fumble {after: roll, fumble: attempt.fumble, hidden: true}
      buyer_pays: &buyer_pays
        after: pay
        when: buyer != none
        then: ["pay_luck(buyer, attempt.fumble_cost)"]
        say:
          en: A player who bought a foe's fumble pays {critical_price} Luck.
          ru: Игрок, купивший критический провал врага, отдаёт {critical_price} Удачи.
    examples:
      - text:
          en: A scout sees a 10, and pays his last point of Luck for it.
          ru: Лазутчик видит 10 и отдаёт за неё последнее очко Удачи.
        given: {character: *scout, ability: stealth, target: 25, buy_critical: true}
        dice: [10, 4]
        expect: {success: true, total: 26, character.luck: 0}
      - hidden: true
        given: {character: {<<: *scout, luck: 0}, ability: stealth, target: 25, buy_critical: true}
        dice: [10]
        expect: {total: 22}
      - hidden: true
        given: {character: *sentry, ability: awareness, target: 10, buyer: *scout}
        dice: [1]
        expect: {success: false, fumble: true, buyer: {<<: *scout, luck: 0}}
      - hidden: true
        given: {character: *sentry, ability: awareness, target: 10, buyer: {<<: *scout, luck: 0}, boss_fight: true}
        odds: {success: 1}

  make_class_check:
    why: *purchases
    inputs: *solo_inputs
    updates: [character, buyer]
    outputs: [fumble]
    steps:
      roll:
        attempt: >-
          check(stat, class_rank_of(character, branch), target, modifier, luck,
                player=character.player, buy_critical=buy_critical and can_buy(character), buy_fumble=can_buy(buyer))
        say:
          en: >-
            Make a {check}, with that stat and your {class_rank_of}. A critical or a fumble is bought only with Luck in
            the pool.
          ru: >-
            Нужна «{check}»; в бросок идут эта характеристика и ваш «{class_rank_of}». Критический успех или провал
            покупают только за Удачу из запаса.
      note_fumble: *note_fumble
      buyer_pays: *buyer_pays

  give_first_aid:
    why: *purchases
    inputs: *solo_inputs
    updates: [healer, patient, buyer]
    steps:
      roll:
        attempt: >-
          first_aid(stat_of(healer, Skill.first_aid.stat), skill_of(healer, Skill.first_aid), hp, modifier, luck,
                    player=healer.player, buy_critical=buy_critical and can_buy(healer), buy_fumble=can_buy(buyer))
        say:
          en: >-
            Roll for {first_aid}, with your skill and {stat_of}, against how far the patient is below 0 hit points. A
            critical or a fumble is bought only with Luck in the pool.
          ru: >-
            Нужна «{first_aid}»: в бросок идут ваш навык и «{stat_of}», а сложность — на сколько хиты пациента ниже 0.
            Критический успех или провал покупают только за Удачу из запаса.
      buyer_pays: *buyer_pays

  cast_spell:
    why: *purchases
    inputs: *solo_inputs
    updates: [caster, buyer]
    steps:
      roll:
        attempt: >-
          cast(stat_of(caster, ability.stat), skill_of(caster, ability), spell, caster.stamina, caster.vigor,
               caster.earlier_cost, modifier, luck,
               player=caster.player, buy_critical=buy_critical and can_buy(caster), buy_fumble=can_buy(buyer))
        say:
          en: >-
            Roll for {cast}, with that skill and your {stat_of}. A critical or a fumble is bought only with Luck in the
            pool.
          ru: >-
            Далее — «{cast}»; в бросок идут этот навык и «{stat_of}». Критический успех или провал покупают только за
            Удачу из запаса.
      buyer_pays: *buyer_pays

  make_opposed_check:
    why: *purchases
    inputs: &contest_inputs
      - buy_critical: {default: false, shared: true}
      - buy_fumble: {default: false, shared: true}
    steps:
      purchases:
        before: roll
        allowed: affordable_purchases(character, opponent, luck, opposing_luck, true, buy_critical, buy_fumble)
        say: &allowed
          en: See which {affordable_purchases} the player's pool allows.
          ru: Посмотрите, какие «{affordable_purchases}» позволяет запас игрока.
      limit_critical: &limit_critical {after: purchases, buy_critical: allowed.buy_critical, hidden: true}
      limit_fumble: &limit_fumble {after: limit_critical, buy_fumble: allowed.buy_fumble, hidden: true}
    examples:
      - hidden: true
        given: &sneaking
          {character: *scout, opponent: *sentry, ability: stealth, opposing_ability: awareness, buy_fumble: true}
        dice: [2, 1]
        expect: {success: true, character.luck: 0}
      - hidden: true
        given: {<<: *sneaking, buy_critical: true}
        dice: [2, 1]
        expect: {success: false, character.luck: 1}
      - hidden: true
        given: {<<: *sneaking, character: {<<: *scout, luck: 2}, buy_critical: true}
        dice: [10, 2, 1]
        expect: {character.luck: 0}
      - hidden: true
        given: {<<: *sneaking, character: {<<: *scout, luck: 0}, buy_critical: true}
        dice: [10, 1]
        expect: {margin: 7}

  make_attack:
    why: *purchases
    ruling:
      en: >-
        A fumbled dodge fails against that attack only. If it was declared, its total stands against the round's others.
      ru: >-
        Критический провал уклонения пропускает только эту атаку. Если уклонение заявлено, против остальных атак раунда
        действует его итог.
    inputs: *contest_inputs
    outputs:
      - fumble
      - defender_fumble:
          like: fumble
          name: {en: Defender's fumble, ru: Критический провал защиты}
          negative: {en: No fumble by the defender, ru: Без критического провала защиты}
    steps:
      purchases:
        before: roll
        allowed: >-
          affordable_purchases(attacker, defender, luck, defence_luck,
                               guard.defence != none and guard.dodge_total == none, buy_critical, buy_fumble)
        say: *allowed
      limit_critical: *limit_critical
      limit_fumble: *limit_fumble
      note_fumble: *note_fumble
      note_defender_fumble: {after: note_fumble, defender_fumble: attempt.defender_fumble, hidden: true}
    examples:
      - text:
          en: A mercenary cuts at a rank-and-file guard. The die shows the legs, but such a foe is hit in the torso.
          ru: Наёмник рубит стражника из массовки. Кубик показывает ноги, но такому врагу удар приходится в тело.
        given:
          attacker:
            {name: {en: Mercenary, ru: Наёмник}, player: true, hp: 25, stamina: 25,
             weapons: [{kind: sword, damage: 2d6+2}]}
          defender: {name: {en: Guard, ru: Стражник}, minor: true, hp: 25, stamina: 25, armour: {torso: 5}}
        dice: [8, 4, 5]
        # 5 + 8 beats 10. 4 + 5 + 2, less 5 of armour.
        expect: {location: torso, defender.hp: 19, defender.armour: {torso: 4}}
      # A player who does not defend has no critical to save for.
      - hidden: true
        given: {attacker: *sentry, defender: *scout, modifier: 9, buy_critical: true, buy_fumble: true}
        dice: [1]
        expect: {hit: false, fumble: true, defender.luck: 0}
      - {hidden: true, given: {attacker: *scout, defender: {<<: *sentry, minor: true}, defence: dodge}, refused: true}
