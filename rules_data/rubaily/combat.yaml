# yaml-language-server: $schema=../../schemas/ruleset.schema.json
# A made-up weapon and foe for the examples.
x-sword: &sword {kind: sword, damage: 2d6+2}
x-bandit: &bandit {hp: 25, stun: 50, armour: {head: 3, torso: 5}}

changes:
  initiative:
    why:
      en: The guide gives no reason. In effect, a fight starts one roll sooner.
      ru: Причины руководство не называет. На деле бой начинается на один бросок раньше.
    text:
      en: Often skipped. When the order matters, roll at the start of the fight; the highest acts first.
      ru: Её часто пропускают. Если порядок важен, бросьте в начале боя и ходите по убыванию.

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
      en: Read the attack's own die to see where an unaimed hit lands, and use the armour there.
      ru: Куда пришёлся неприцельный удар, показывает сам кубик атаки. Броню берут с этой части тела.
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
    gap:
      en: >-
        The GM says who is rank-and-file, and may use the full rules for them when it matters. The GM also decides what
        a fumbled dodge means for the round's later attacks.
      ru: >-
        Кого считать массовкой, решает мастер; когда это важно, он применяет к ней полные правила. Он же решает, чем
        критический провал уклонения обернётся при следующих атаках раунда.
    fields:
      - minor: {name: {en: Rank-and-file, ru: Массовка}, type: bool, default: false}

  attack:
    why:
      en: This follows from the house rules for hit locations, for rank-and-file foes and for fumbles.
      ru: Это следствие домашних правил о таблице попаданий, о массовке и о критическом провале.
    ruling:
      en: >-
        A fumbled attack misses outright, so no limb, weapon or shield has to take it. A fumbled defence gains nothing.
      ru: >-
        Критический провал атаки — чистый промах: ни конечность, ни оружие, ни щит удара не принимают. Критический
        провал защиты ничего ей не даёт.
    outputs:
      - fumble
      - defender_fumble: {like: fumble, name: {en: Defender's fumble, ru: Провал защиты}}
    steps:
      rank_and_file:
        before: arrows
        require: not defender.minor or (defence == none and not defender.player)
        say:
          en: Rank-and-file foes do not defend, and a player is never one of them.
          ru: Массовка не защищается, и персонаж игрока массовкой не бывает.
      note_fumble: {after: roll, fumble: contest.fumble, hidden: true}
      note_defender_fumble: {after: note_fumble, defender_fumble: contest.opposing_fumble, hidden: true}
      defended:
        when: previous and not defender_fumble
        then:
          - wear: 0 if fumble else defence.wear
          - may_move: defence.may_move
        say:
          en: >-
            A successful block takes {Defence.block.wear} durability from the weapon or shield, unless the attack was
            a fumble. A successful reposition allows a move.
          ru: >-
            Удачный блок отнимает у оружия или щита {Defence.block.wear} прочности, если атака не была критическим
            провалом. После удачного отхода можно переместиться.
      limb:
        when: previous and not fumble
        then:
          - hit: true
          - aim: defender.limb
        say:
          en: >-
            A successful limb block counts as a hit aimed at that limb, but never a critical one. A fumbled attack
            misses the limb too.
          ru: >-
            Удачный блок рукой или ногой считается прицельным попаданием в неё, но без критической раны. При критическом
            провале атака не задевает и её.
      locate:
        location: aim if aim != none else Location.torso if defender.minor and player else Location[contest.face]
        say:
          en: >-
            An aimed attack lands where it was aimed, and a player's other attacks on the rank-and-file in the torso.
            Otherwise read the attack die on {Location}.
          ru: >-
            Прицельная атака попадает туда, куда целились, прочие атаки игроков по массовке — в тело. Иначе часть
            тела показывает кубик атаки («{Location}»).
      multiply: remove
    examples:
      - name: {en: A sword against a dodge, ru: Меч против уклонения}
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
      - name: {en: A fumble against a limb block, ru: Провал атаки против блока ногой}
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
