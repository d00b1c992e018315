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
      en: This follows from the house rules for hit locations and for rank-and-file foes.
      ru: Это следствие домашних правил о таблице попаданий и о массовке.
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
