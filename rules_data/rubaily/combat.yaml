# yaml-language-server: $schema=../../schemas/ruleset.schema.json
# A made-up weapon and foe for the examples.
x-sword: &sword {kind: sword, damage: 2d6+2}
x-bandit: &bandit {hp: 25, stun: 50, armour: {head: 3, torso: 5}}

rules:
  trade_blows:
    name: {en: Trading blows, ru: Обмен ударами}
    text:
      en: >-
        A quick measure of a few rounds between a player and one foe, where both attack and defend. It counts hits, and
        leaves out damage and Stamina. Each bonus is all that is added to that die, penalties included.
      ru: >-
        Быстрая прикидка нескольких раундов между игроком и одним врагом, когда оба атакуют и защищаются. Считают только
        попадания, без урона и Усталости. Каждый бонус — это всё, что прибавляют к кубику, вместе со штрафами.
    source:
      en: Rubaily guide, on combat
      ru: Руководство «Рубайлы», о бое
    why:
      en: The guide has no such rule. It is our aid for seeing where Luck does most good, and changes no other.
      ru: В руководстве такого правила нет. Это наше подспорье, чтобы понять, где Удача полезнее; других оно не меняет.
    terms:
      round: {name: {en: Round, ru: Раунд}}
      blow: {name: {en: Attack, ru: Ваша атака}}
      reply: {name: {en: Foe's attack, ru: Атака врага}}
      attack_luck: {name: {en: Luck put into the attack, ru: Удача в атаку}}
      defence_luck: {name: {en: Luck put into the defence, ru: Удача в защиту}}
    inputs:
      - own_attack: {name: {en: Your attack bonus, ru: Ваш бонус атаки}, type: int}
      - own_defence: {name: {en: Your defence bonus, ru: Ваш бонус защиты}, type: int}
      - foe_attack: {name: {en: Foe's attack bonus, ru: Бонус атаки врага}, type: int}
      - foe_defence: {name: {en: Foe's defence bonus, ru: Бонус защиты врага}, type: int}
      - pool: {name: {en: Luck in the pool, ru: Запас Удачи}, type: int, min: 0, max: 20}
      - rounds: {name: {en: Rounds, ru: Раундов}, type: int, min: 1, max: 10, default: 3}
    updates: [pool]
    outputs:
      - lead:
          name: {en: Lead in hits, ru: Перевес по попаданиям}
          text: {en: Your hits less the foe's., ru: Ваши попадания за вычетом попаданий врага.}
          type: int
          default: 0
    steps:
      - id: each
        for: round
        in: 1..rounds
        do:
          - {id: attack_luck, choose: attack_luck, from: 0..pool, usually: 0}
          - id: attack
            blow: >-
              opposed_check(own_attack, foe_defence, attack_luck, 0, player=true, opposing_player=false,
                            purchase_luck=pool, opposing_purchase_luck=0)
            say:
              en: Attack against the foe's defence, as an {opposed_check}.
              ru: Ваша атака против защиты врага — это «{opposed_check}».
          - {id: pay, do: pool -= blow.luck_spent}
          - id: score
            when: blow.success
            then: [lead += 1]
          - {id: defence_luck, choose: defence_luck, from: 0..pool, usually: 0}
          - id: defend
            reply: >-
              opposed_check(foe_attack, own_defence, 0, defence_luck, player=false, opposing_player=true,
                            purchase_luck=0, opposing_purchase_luck=pool)
            say:
              en: The foe attacks against your defence likewise.
              ru: Затем враг так же атакует против вашей защиты.
          - id: defence_pay
            do: pool -= reply.opposing_luck_spent
            say: {en: Take the Luck that you spent from your pool., ru: Вычтите потраченную Удачу из запаса.}
          - id: foe_score
            when: reply.success
            then: [lead -= 1]
    examples:
      - text:
          en: >-
            A mercenary keeps his one point of Luck, and misses a veteran. The veteran's 1 would still hit him, so he
            spends it on that.
          ru: >-
            Наёмник бережёт единственное очко Удачи и промахивается по ветерану. Тот попал бы и с 1 на кубике, поэтому
            очко уходит на его критический провал.
        given: &outmatched {own_attack: 12, own_defence: 10, foe_attack: 16, foe_defence: 14, pool: 1, rounds: 1}
        dice: [4, 6, 1, 3]
        choices: [0, 0, true]
        expect: {lead: 0, pool: 0}
      # With no Luck, your die must be 2 above the foe's to hit (36 in 100), and 6 above it to defend (10 in 100).
      - {hidden: true, given: {<<: *outmatched, pool: 0}, odds: {lead == 1: 9/250, lead == -1: 72/125}}

changes:
  initiative:
    why: &skipped
      en: The guide gives no reason. In effect, a fight starts one roll sooner.
      ru: Причины руководство не называет. На деле бой начинается на один бросок раньше.
    text:
      en: >-
        Often skipped. When the order matters, roll at the start of the fight, and act from highest to lowest. On a tie
        players go first, then the higher Reflexes.
      ru: >-
        Её часто пропускают. Если порядок важен, бросьте в начале боя и ходите по убыванию. При равенстве раньше ходят
        игроки, затем те, у кого выше Рефлексы.

  roll_initiative:
    why: *skipped
    text:
      en: Often skipped, and the GM then says who acts when. If it is rolled, the order holds for the whole fight.
      ru: Часто его назначает мастер, без бросков. Если инициативу бросали, порядок сохраняется до конца боя.

  fast_attacks:
    remove: true
    why:
      en: The guide's author considers fast attacks broken.
      ru: Автор руководства считает быстрые атаки сломанными.

  Location:
    why:
      en: >-
        The guide does without a separate roll for the location, and reads the attack's own die instead. It names no
        damage multipliers, so by our ruling there are none.
      ru: >-
        Руководство обходится без отдельного броска на часть тела: её показывает сам кубик атаки. Множителей урона оно
        не упоминает, поэтому в нашей трактовке их нет.
    text:
      en: >-
        The attack's own die, before Luck or an explosion, shows where an unaimed hit lands. Use the armour there. No
        location multiplies damage.
      ru: >-
        Куда пришёлся неприцельный удар, показывает сам кубик атаки, без Удачи и взрыва. Броню берут с этой части тела.
        Множителей урона нет.
    ruling:
      en: >-
        Read the first die, before Luck or an explosion, so only a 1 that still wins strikes the head. The arms share
        the torso's armour, and no location multiplies damage.
      ru: >-
        Смотрите на первый кубик, до Удачи и взрыва, так что в голову попадает лишь 1, которой хватило для победы.
        У рук и тела броня общая, множителей урона нет.
    provisional:
      en: The penalties for aiming follow fan implementations.
      ru: Штрафы за прицельный удар взяты из любительских программ.
    columns:
      - multiplier: remove
    rows:
      torso: {range: 2-6, name: {en: Torso and arms, ru: Тело и руки}, limb: true}
      legs: {after: torso, range: 7-10, name: {en: Legs, ru: Ноги}, aim_penalty: -2}
      right_arm: remove
      left_arm: remove
      right_leg: remove
      left_leg: remove

  Defender:
    why:
      en: To keep fights simple, the guide sets rank-and-file foes apart. Attacks on players always use the full rules.
      ru: Ради простоты боя руководство выделяет массовку. Атаки по персонажам игроков всегда идут по полным правилам.
    text:
      en: >-
        Note these for whoever is attacked. The stat, skill, modifier and Luck are those of the defence. Leave full hit
        points blank for someone unhurt. Rank-and-file foes never defend, and players' unaimed attacks hit them in the
        torso, unless the GM thinks that the location matters. From a play sheet, {meet_attack} fills it all in.
      ru: >-
        Запишите это о том, кого атакуют. Характеристика, навык, модификатор и Удача относятся к защите. Если цель
        невредима, максимум хитов можно не писать. Массовка не защищается, а неприцельные атаки игроков приходятся ей в
        тело, если только мастер не сочтёт место удара важным. По игровому листу всё это заполняет «{meet_attack}».
    gap:
      en: The GM says who is rank-and-file.
      ru: Кого считать массовкой, решает мастер.
    fields:
      - minor:
          name: {en: Rank-and-file, ru: Массовка}
          negative: {en: Notable, ru: Не массовка}
          type: bool
          default: false

  attack:
    why:
      en: This follows from the house rules for hit locations, for rank-and-file foes and for fumbles.
      ru: Это следствие домашних правил о таблице попаданий, о массовке и о критическом провале.
    text:
      en: >-
        Before rolling, the attacker says whether the attack is strong or aimed, and the defender picks one of the
        {Defence}, or none. Whatever the totals, a fumbled attack misses, and any other hits a fumbled defence. With
        play sheets, begin at {make_attack}.
      ru: >-
        До броска атакующий объявляет, сильная ли это атака и куда он целится, а цель выбирает, как защищаться
        («{Defence}»), или не защищается. Критический провал атаки — промах при любых итогах, а критический провал одной
        лишь защиты — попадание. Если ведёте игровые листы, начните с правила «{make_attack}».
    ruling:
      en: >-
        A fumbled attack misses outright, so no limb, weapon or shield has to take it. A fumbled defence gains nothing.
      ru: >-
        Критический провал атаки — чистый промах: ни конечность, ни оружие, ни щит удара не принимают. Критический
        провал защиты ничего ей не даёт.
    # These would be gained anyway. Listed, they stay for the play sheet's rules even if a layer changes the roll.
    inputs:
      - purchase_luck: {optional: true, shared: true, by_name: true}
      - opposing_purchase_luck: {optional: true, shared: true, by_name: true}
    outputs:
      - fumble
      - defender_fumble:
          like: fumble
          name: {en: Defender's fumble, ru: Критический провал защиты}
          negative: {en: No fumble by the defender, ru: Без критического провала защиты}
    steps:
      rank_and_file:
        before: arrows
        require: not defender.minor or (defence == none and not defender.player)
      note_fumble: {after: roll, fumble: contest.fumble}
      note_defender_fumble: {after: note_fumble, defender_fumble: contest.opposing_fumble, hidden: true}
      defended:
        when: previous and not defender_fumble
        then:
          - wear: 0 if fumble else defence.wear
          - may_move: defence.may_move
        say:
          en: >-
            On a miss, a blocking weapon or shield loses {Defence.block.wear} durability, and a defender who
            repositioned may move. A fumbled attack wears nothing, and a fumbled defence gains nothing.
          ru: >-
            При промахе оружие или щит, которыми ставили блок, теряют {Defence.block.wear} прочности, а после отхода
            цель может переместиться. Критический провал атаки ничего не портит, а критический провал защиты ничего не
            даёт.
      limb:
        when: previous and not fumble
        then:
          - hit: true
          - aim: defender.limb
      locate:
        location: aim if aim != none else Location.torso if defender.minor and player else Location[contest.face]
      multiply: remove
    examples:
      - text:
          en: A mercenary swings at a bandit, who dodges too late.
          ru: Наёмник рубит разбойника, и тот не успевает уклониться.
        given:
          {stat: 8, skill: 6, weapon: *sword, defender: {hp: 25, stun: 50, armour: {torso: 5}, defence: dodge, stat: 6}}
        dice: [3, 8, 4, 5]
        # 14 + 3 = 17 beats 6 + 8 = 14, and the same 3 is the torso. 4 + 5 + 2, less 5 of armour.
        expect: {hit: true, location: torso, taken: 6, hp: 19, armour: {torso: 4}}
      - text:
          en: Next he strikes a rank-and-file guard; the last die is the stun save.
          ru: Следом он бьёт стражника из массовки; последний кубик — проверка на оглушение.
        given: {stat: 8, skill: 6, weapon: *sword, defender: {hp: 20, stun: 40, minor: true}}
        dice: [4, 6, 5, 7]
        # 14 + 4 = 18 beats 10 by 8. 6 + 5 + 2, + 3 for the wound, leaves a fifth of 20. A 7 is over 40 / 10.
        expect: {critical: simple, taken: 16, hp: 4, condition: wounded, stunned: true}
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: {<<: *bandit, defence: dodge, stat: 6, skill: 4}}
        dice: [5, 6, 4, 5]
        expect: {hit: true, location: torso, taken: 6, hp: 19, armour: {head: 3, torso: 4}}
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: *bandit}
        dice: [1, 4, 4]
        expect: {location: head, taken: 7, critical: no_wound}
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: *bandit, boss_fight: true}
        dice: [1]
        expect: {hit: false, fumble: true}
      # 14 + 10 + 3 = 27 beats 10 by 17. 2 + 2 + 2 on bare legs, + 10.
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: *bandit, buy_critical: true}
        dice: [10, 3, 2, 2, 6]
        expect: {location: legs, critical: deadly, taken: 16, stunned: true, luck_spent: 1}
      - hidden: true
        given: {stat: 4, skill: 2, weapon: *sword, defender: {<<: *bandit, minor: true}}
        dice: [8, 3, 3]
        expect: {location: torso, taken: 3}
      - hidden: true
        given:
          {stat: 8, skill: 6, weapon: *sword, defender: {<<: *bandit, player: true}, player: false, buy_fumble: true}
        dice: [1]
        expect: {hit: false, defender_luck_spent: 1}
      - hidden: true
        given:
          {stat: 6, skill: 4, weapon: *sword, defender: {<<: *bandit, defence: limb, limb: torso, stat: 6, skill: 4}}
        dice: [2, 9, 4, 4]
        expect: {location: torso, taken: 5}
      - hidden: true
        given: {stat: 4, skill: 2, weapon: *sword, defender: *bandit}
        odds:
          location == Location.head: 0
          location == Location.torso: 1/5
          location == Location.legs: 2/5
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: {<<: *bandit, minor: true, defence: dodge}}
        refused: true
      - hidden: true
        given:
          stat: 5
          skill: 5
          weapon: *sword
          defender: {hp: 25, stun: 50, player: true, defence: limb, limb: legs, stat: 3}
          player: false
          buy_fumble: true
        dice: [1, 2]
        expect: {hit: false, taken: 0, fumble: true, defender_luck_spent: 1}
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: {<<: *bandit, defence: limb, limb: legs}, boss_fight: true}
        dice: [1, 2]
        expect: {hit: false, hp: 25}
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: {<<: *bandit, defence: shield}, boss_fight: true}
        dice: [1, 2]
        expect: {hit: false, wear: 0}
      - hidden: true
        given: {stat: 8, skill: 6, weapon: *sword, defender: {<<: *bandit, defence: reposition}, boss_fight: true}
        dice: [1, 2]
        expect: {hit: false, may_move: true}
      - hidden: true
        given:
          stat: 8
          skill: 6
          weapon: *sword
          defender: {<<: *bandit, defence: reposition}
          boss_fight: true
          buy_fumble: true
        dice: [1, 1]
        expect: {hit: false, may_move: false}
      # The dodge's 16 beats the attack's 5, but it is a fumble. 3 + 3 + 2, less 5 of armour.
      - hidden: true
        given: {stat: 2, skill: 0, weapon: *sword, defender: {<<: *bandit, defence: dodge, stat: 15}, buy_fumble: true}
        dice: [3, 1, 3, 3]
        expect: {hit: true, critical: no_wound, taken: 3, dodge_total: 16, defender_fumble: true}
