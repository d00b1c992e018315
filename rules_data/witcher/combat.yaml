# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Combat, ru: Бой}

x-sources:
  - &order
    en: Rubaily guide, order of combat; rulebook, p. 151
    ru: Руководство «Рубайлы», порядок боя; книга правил, стр. 151
  - &combat
    en: Rubaily guide, on combat
    ru: Руководство «Рубайлы», о бое
  - &defence
    en: Rubaily guide, on defence
    ru: Руководство «Рубайлы», о защите

# Made-up arms and a foe for the examples.
x-sword: &sword {kind: sword, damage: 2d6+2}
x-bow: &bow {kind: bow, damage: 3d6, accuracy: 1}
x-bandit: &bandit {hp: 25, stun: 50, armour: {head: 3, torso: 5}}

terms:
  weapon: {name: {en: Weapon, ru: Оружие}, type: Weapon}
  defender: {name: {en: Defender, ru: Цель}, type: Defender}
  defence: {name: {en: Defence, ru: Защита}, type: Defence}
  strike: {name: {en: Kind of attack, ru: Вид атаки}, type: Strike}
  location: {name: {en: Location, ru: Часть тела}, type: Location}
  aim: {name: {en: Aimed at, ru: Куда целятся}, type: Location}
  extra: {name: {en: Extra action, ru: Дополнительное действие}, type: bool}
  accuracy:
    name: {en: Weapon Accuracy, ru: Точность оружия}
    abbreviation: WA
    text: {en: The weapon's own bonus to attack rolls., ru: Собственный бонус оружия к броску атаки.}
    type: int
    signed: true
  damage: {name: {en: Damage, ru: Урон}, type: int, min: 0}
  taken: {name: {en: Damage taken, ru: Полученный урон}, type: int}
  multiplier: {name: {en: Damage multiplier, ru: Множитель урона}, type: int}
  stopping_power:
    name: {en: Stopping Power, ru: Броня}
    abbreviation: SP
    text: {en: How much of each hit the armour stops., ru: Сколько урона доспех задерживает при каждом попадании.}
    type: int
    min: 0
  armour: {name: {en: Armour by location, ru: Броня по частям тела}, type: map of Location to int}
  natural_armour: {name: {en: Natural armour, ru: Природная броня}, type: int, min: 0}
  wear: {name: {en: Durability lost, ru: Потеря прочности}, type: int}
  may_move: {name: {en: May move, ru: Можно переместиться}, type: bool}

rules:
  initiative:
    name: {en: Initiative, ru: Инициатива}
    text: {en: Roll at the start of a fight. The highest acts first., ru: Бросьте в начале боя. Ходят по убыванию.}
    source: *order
    ruling:
      en: On a tie players go first, then whoever has the higher Reflexes, then whoever is listed first.
      ru: При равенстве раньше ходят игроки, затем те, у кого выше Рефлексы, затем по порядку в списке.
    screen: true
    inputs: [reflexes]
    value: d10 + reflexes
    examples:
      - {hidden: true, given: {reflexes: 7}, dice: [10], expect: 17}

  round_movement:
    name: {en: Moving in a round, ru: Перемещение за раунд}
    text:
      en: In a round a character moves and takes one action.
      ru: За раунд персонаж перемещается и совершает одно действие.
    source: *order
    ruling:
      en: Running takes the action and replaces the ordinary move.
      ru: Бег занимает действие и заменяет обычное перемещение.
    gap:
      en: The length of a round and the full list of actions are left to the GM.
      ru: Длину раунда и полный список действий определяет мастер.
    inputs:
      - speed
      - running: {name: {en: Running, ru: Бегом}, type: bool, default: false}
    unit: m
    value: run_factor * speed if running else speed
    say:
      en: Speed in metres, or {run_factor} × Speed at a run.
      ru: Скорость в метрах, а бегом — {run_factor} × Скорость.
    examples:
      - {hidden: true, given: {speed: 7}, expect: 7}
      - {hidden: true, given: {speed: 7, running: true}, expect: 21}

  extra_action_cost:
    name: {en: Cost of an extra action, ru: Цена дополнительного действия}
    source: *order
    hidden: true
    value: 1

  extra_action_penalty:
    name: {en: Extra action penalty, ru: Штраф за дополнительное действие}
    source: *order
    hidden: true
    signed: true
    value: -3

  extra_action_limit:
    name: {en: Extra actions in a round, ru: Дополнительных действий за раунд}
    source: *order
    hidden: true
    value: 1

  extra_actions:
    name: {en: Extra actions, ru: Дополнительные действия}
    text:
      en: Stamina buys actions after the first. There is no limit on extra defences.
      ru: Действия сверх первого оплачивают Усталостью. Число дополнительных защит не ограничено.
    source: *order
    ruling:
      en: The penalty does not grow from one action to the next, and adds to any other.
      ru: Штраф не растёт от действия к действию и складывается с любыми другими.
    gap:
      en: The GM decides what else happens at 0 Stamina.
      ru: Чем ещё грозит 0 Усталости, решает мастер.
    screen: true
    inputs:
      - stamina
      - actions: {name: {en: Extra attacks and other actions, ru: Дополнительные атаки и прочее}, type: int, min: 0}
      - defences: {name: {en: Extra defences, ru: Дополнительные защиты}, type: int, min: 0, default: 0}
    outputs: [stamina]
    steps:
      - id: limit
        require: actions <= extra_action_limit
        say:
          en: Apart from defences, a round allows only {extra_action_limit} extra action.
          ru: Не считая защит, дополнительных действий за раунд не больше {extra_action_limit}.
      - cost: (actions + defences) * extra_action_cost
        hidden: true
      - require: cost <= stamina
        say:
          en: Extra actions need enough Stamina to pay for them.
          ru: На дополнительные действия должно хватать Усталости.
      - stamina: stamina - cost
        say:
          en: Pay {extra_action_cost} Stamina for each.
          ru: За каждое отдайте {extra_action_cost} Усталости.
      - say:
          en: Roll each at {extra_action_penalty}.
          ru: Каждое бросайте со штрафом {extra_action_penalty}.
    examples:
      - {hidden: true, given: {stamina: 4, actions: 1, defences: 3}, expect: {stamina: 0}}
      - {hidden: true, given: {stamina: 30, actions: 2}, refused: true}
      - {hidden: true, given: {stamina: 0, actions: 0, defences: 1}, refused: true}

  WeaponKind:
    name: {en: Kinds of weapon, ru: Виды оружия}
    text:
      en: The kind of weapon decides which skill attacks with it.
      ru: От вида оружия зависит, каким навыком им атакуют.
    source: *combat
    ruling:
      en: The melee damage bonus is not added to anything thrown or shot.
      ru: Бонусный урон в рукопашной не прибавляют к метанию и стрельбе.
    columns:
      - skill: Skill
      - melee: {name: {en: Melee, ru: Ближний бой}, type: bool, default: true}
      - arrows: {name: {en: Shoots arrows or bolts, ru: Стрелы или болты}, type: bool, default: false, hidden: true}
    rows:
      unarmed: {name: {en: Fists and feet, ru: Без оружия}, skill: brawling}
      small_blade: {name: {en: Dagger or short sword, ru: Кинжал или короткий меч}, skill: small_blades}
      sword: {name: {en: Sword, ru: Меч}, skill: swordsmanship}
      polearm: {name: {en: Polearm, ru: Древковое}, skill: staff_spear}
      other_melee: {name: {en: Other melee weapon, ru: Прочее оружие ближнего боя}, skill: melee}
      thrown: {name: {en: Thrown weapon, ru: Метательное}, skill: athletics, melee: false}
      bow: {name: {en: Bow, ru: Лук}, skill: archery, melee: false, arrows: true}
      crossbow: {name: {en: Crossbow, ru: Арбалет}, skill: crossbow, melee: false, arrows: true}

  Weapon:
    name: {en: Weapon, ru: Оружие}
    text: {en: Note these for each weapon., ru: Запишите это для каждого оружия.}
    source: *combat
    gap:
      en: Copy the figures from the rulebook (p. 72). The GM decides what happens at 0 durability.
      ru: Значения берите из книги правил (стр. 72). Что происходит при прочности 0, решает мастер.
    fields:
      - name: {optional: true}
      - kind: {name: {en: Kind of weapon, ru: Вид оружия}, type: WeaponKind}
      - damage: dice
      - accuracy: {default: 0}
      - durability: {name: {en: Durability, ru: Прочность}, type: int, min: 0, optional: true}

  Unarmed:
    name: {en: Unarmed blows, ru: Удары без оружия}
    text: {en: Add the melee damage bonus as usual., ru: Бонусный урон в рукопашной прибавляется как обычно.}
    source:
      en: Rubaily guide, step 3
      ru: Руководство «Рубайлы», шаг 3
    columns:
      - damage: dice
    rows:
      punch: {name: {en: Punch, ru: Удар рукой}, damage: 1d6}
      kick: {name: {en: Kick, ru: Удар ногой}, damage: 1d6+4}

  Strike:
    name: {en: Kinds of attack, ru: Виды атаки}
    text: {en: A strong attack trades accuracy for damage., ru: Сильная атака жертвует точностью ради урона.}
    source: *order
    ruling:
      en: Damage is multiplied with its bonus, before armour.
      ru: Урон умножают вместе с бонусом, до вычета брони.
    screen: true
    columns: [modifier, multiplier]
    rows:
      normal: {name: {en: Normal, ru: Обычная}, modifier: 0, multiplier: 1}
      strong: {name: {en: Strong, ru: Сильная}, modifier: -3, multiplier: 2}

  fast_attacks:
    name: {en: Fast attacks, ru: Быстрые атаки}
    text: {en: The system also has fast attacks., ru: В системе есть и быстрые атаки.}
    source: *order
    gap:
      en: The guide does not describe them; see the rulebook.
      ru: Руководство их не описывает, смотрите книгу правил.

  Location:
    name: {en: Hit locations, ru: Таблица попаданий}
    text:
      en: Roll where an unaimed hit lands. The multiplier applies to what gets through the armour there.
      ru: Бросок показывает, куда пришёлся неприцельный удар. Множитель действует на урон, прошедший сквозь броню.
    source:
      en: Rubaily guide, order of combat; rulebook, p. 152
      ru: Руководство «Рубайлы», порядок боя; книга правил, стр. 152
    provisional:
      en: The guide only cites this table. Ours follows fan implementations and is for humanoids.
      ru: Руководство лишь ссылается на эту таблицу. Она взята из любительских программ и рассчитана на гуманоидов.
    screen: true
    roll: d10
    columns:
      - aim_penalty: {like: modifier, name: {en: To aim, ru: Прицельно}}
      - multiplier: number
      - limb: {name: {en: Can block, ru: Годится для блока}, type: bool, default: true, hidden: true}
    rows:
      head: {range: 1, name: {en: Head, ru: Голова}, aim_penalty: -6, multiplier: 3, limb: false}
      torso: {range: 2-4, name: {en: Torso, ru: Тело}, aim_penalty: -1, multiplier: 1, limb: false}
      right_arm: {range: 5, name: {en: Right arm, ru: Правая рука}, aim_penalty: -3, multiplier: 1/2}
      left_arm: {range: 6, name: {en: Left arm, ru: Левая рука}, aim_penalty: -3, multiplier: 1/2}
      right_leg: {range: 7-8, name: {en: Right leg, ru: Правая нога}, aim_penalty: -2, multiplier: 1/2}
      left_leg: {range: 9-10, name: {en: Left leg, ru: Левая нога}, aim_penalty: -2, multiplier: 1/2}

  attack_bonus:
    name: {en: Attack bonus, ru: Бонус атаки}
    text: {en: Everything that is added to the attack die., ru: "Всё, что прибавляют к кубику атаки."}
    source: *combat
    gap:
      en: The table of attack modifiers (p. 152) is not reproduced; the GM chooses.
      ru: Таблица модификаторов атаки (стр. 152) не приведена, их выбирает мастер.
    screen: true
    inputs:
      - stat
      - skill
      - accuracy: {default: 0}
      - modifier: {default: 0}
      - strike: {default: normal}
      - extra: {default: false}
      - aim: {optional: true}
    value: >-
      stat + skill + accuracy + modifier + strike.modifier
      + (extra_action_penalty if extra else 0) + (aim.aim_penalty if aim != none else 0)
    say:
      en: >-
        Stat + skill + Weapon Accuracy + modifiers: {Strike.strong.modifier} for a strong attack,
        {extra_action_penalty} for an extra one, and the location's penalty for an aimed one.
      ru: >-
        Характеристика + навык + точность оружия + модификаторы: {Strike.strong.modifier} за сильную атаку,
        {extra_action_penalty} за дополнительную и штраф части тела за прицельную.
    examples:
      - {given: {stat: 8, skill: 6, accuracy: 1, strike: strong, extra: true}, expect: 9}
      - {hidden: true, given: {stat: 8, skill: 6, modifier: 2, aim: head}, expect: 10}

  Defence:
    name: {en: Defences, ru: Способы защиты}
    text:
      en: >-
        A defence is an action. Declared in advance as the main action, it answers every attack of the round and still
        allows moving. Otherwise it is an extra action. A dodge is rolled once, any other defence against each attack.
        Against several foes, declare a defence and pay Stamina to attack. Where no skill is given, use that of the
        weapon in hand.
      ru: >-
        Защита — это действие. Заявленная заранее как основное, она отвечает на все атаки раунда и не мешает
        перемещаться. Иначе это дополнительное действие. Уклонение бросают один раз, остальные защиты — против каждой
        атаки. Против нескольких врагов выгоднее заявить защиту, а атаку оплатить Усталостью. Если навык не указан,
        берите навык оружия в руках.
    source: *defence
    ruling:
      en: >-
        Stamina buys a defence against a single attack. Ties go as in any opposed check. Arrows and bolts can be avoided
        or caught on a shield, but not parried. Whatever weapon or shield blocks a blow loses {Defence.block.wear}
        durability.
      ru: >-
        Оплаченная защита отвечает на одну атаку. Ничья решается как во встречной проверке. От стрел и болтов можно уйти
        или закрыться щитом, но парировать их нельзя. Удачный блок стоит оружию или щиту {Defence.block.wear} прочности.
    screen: true
    columns:
      - skill: {type: Skill, optional: true}
      - modifier: {default: 0}
      - arrows: {name: {en: Against arrows, ru: Против стрел}, type: bool, default: false}
      - wear: {default: 0, hidden: true}
      - may_move: {default: false, hidden: true}
    rows:
      dodge:
        name: {en: Dodge, ru: Уклонение}
        text: {en: One roll stands against all attacks., ru: Один бросок против всех атак.}
        skill: dodge
        arrows: true
      reposition:
        name: {en: Reposition, ru: Отход}
        text: {en: Each success allows a move of up to Speed., ru: После успеха можно отойти на свою Скорость.}
        skill: athletics
        arrows: true
        may_move: true
      block:
        name: {en: Weapon block, ru: Блок оружием}
        text: {en: Wears the weapon., ru: Портит оружие.}
        wear: 1
      shield:
        name: {en: Shield block, ru: Блок щитом}
        text: {en: Wears the shield., ru: Портит щит.}
        skill: melee
        arrows: true
        wear: Defence.block.wear
      limb:
        name: {en: Limb block, ru: Блок рукой или ногой}
        text: {en: The limb takes the hit., ru: Удар приходится в конечность.}
        skill: brawling
      parry:
        name: {en: Parry, ru: Парирование}
        text: {en: Spares the weapon., ru: Оружие не страдает.}
        modifier: -3

  Defender:
    name: {en: Defender, ru: Цель}
    text:
      en: >-
        What an attack needs to know of its target. The stat, skill, modifier and Luck are those of the defence. For
        a dodge already rolled this round, give its total instead. Without full hit points, the
        defender is taken to be unhurt.
      ru: >-
        Что нужно знать о цели атаки. Характеристика, навык, модификатор и Удача относятся к защите. Если уклонение
        в этом раунде уже брошено, вместо них укажите его итог. Если максимум хитов не указан, цель считается
        невредимой.
    source: *defence
    ruling:
      en: With no defence the difficulty to hit is {Difficulty.easy.target}, unless the GM sets another.
      ru: >-
        В цель без защиты попадают с итогом выше {Difficulty.easy.target}, если мастер не назначил другую сложность.
    fields:
      - hp
      - stun
      - max_hp: {optional: true}
      - armour: {default: {}}
      - natural_armour: {default: 0}
      - player: {default: false}
      - defence: {optional: true}
      - stat: {default: 0}
      - skill: {default: 0}
      - modifier: {default: 0}
      - luck: {default: 0}
      - extra: {default: false}
      - dodge_total: {like: total, name: {en: Dodge already rolled, ru: Готовый итог уклонения}, optional: true}
      - limb: {like: location, name: {en: Blocking limb, ru: Чем закрывается}, optional: true}
      - target: {name: {en: Difficulty if undefended, ru: Сложность без защиты}, default: Difficulty.easy.target}

  defence_bonus:
    name: {en: Defence bonus, ru: Бонус защиты}
    text: {en: Everything that is added to the defence die., ru: "Всё, что прибавляют к кубику защиты."}
    source: *defence
    inputs:
      - stat
      - skill
      - defence
      - modifier: {default: 0}
      - extra: {default: false}
    value: stat + skill + modifier + defence.modifier + (extra_action_penalty if extra else 0)
    say:
      en: >-
        Stat + skill + modifiers: {Defence.parry.modifier} for a parry and {extra_action_penalty} for a defence paid for
        with Stamina.
      ru: >-
        Характеристика + навык + модификаторы: {Defence.parry.modifier} за парирование и {extra_action_penalty} за
        защиту, оплаченную Усталостью.
    examples:
      - {hidden: true, given: {stat: 8, skill: 6, defence: parry, extra: true}, expect: 8}
      - {hidden: true, given: {stat: 8, skill: 6, defence: dodge, modifier: -2}, expect: 12}

  armour_wear:
    name: {en: Wear of pierced armour, ru: Износ пробитой брони}
    source: *combat
    hidden: true
    value: 1

  armour_hit:
    name: {en: Armour, ru: Броня}
    text:
      en: Armour takes its Stopping Power off the damage, and wears when it is pierced.
      ru: Броня вычитается из урона и портится, когда её пробивают.
    source: *combat
    ruling:
      en: Only the location that was hit wears. Natural armour is taken off afterwards.
      ru: Портится только броня той части тела, куда попали. Природную броню вычитают после надетой.
    screen: true
    inputs: [damage, stopping_power]
    outputs: [taken, stopping_power]
    steps:
      - id: absorb
        taken: max(damage - stopping_power, 0)
        say:
          en: Take Stopping Power off the damage. What is left, if anything, gets through.
          ru: Вычтите броню из урона. Остаток, если он есть, проходит.
      - id: wear
        when: taken > 0
        then:
          - stopping_power: max(stopping_power - armour_wear, 0)
        say:
          en: If any damage got through, Stopping Power drops by {armour_wear}, but not below 0.
          ru: Если урон прошёл, броня снижается на {armour_wear}, но не ниже 0.
    examples:
      - {given: {damage: 9, stopping_power: 5}, expect: {taken: 4, stopping_power: 4}}
      - {hidden: true, given: {damage: 5, stopping_power: 5}, expect: {taken: 0, stopping_power: 5}}
      - {hidden: true, given: {damage: 3, stopping_power: 0}, expect: {taken: 3, stopping_power: 0}}

  attack:
    name: {en: Attack, ru: Атака}
    text:
      en: One attack, from the roll to the defender's hit points. The stat, skill and Body are the attacker's.
      ru: Одна атака, от броска до хитов цели. Характеристика, навык и Телосложение относятся к атакующему.
    source: *combat
    screen: true
    terms:
      base: {name: {en: Attack bonus, ru: Бонус атаки}}
      opposing_base: {name: {en: Defence bonus, ru: Бонус защиты}}
      threshold: {name: {en: Total to beat, ru: Порог попадания}}
      max_hp: {name: {en: Full hit points, ru: Максимум хитов}}
    inputs:
      - stat
      - skill
      - weapon
      - defender
      - body: {default: 5}
      - modifier: {default: 0}
      - luck: {default: 0}
      - strike: {default: normal}
      - extra: {default: false}
      - aim: {optional: true}
      - player: {default: true}
    outputs:
      - hit: {name: {en: Hit, ru: Попадание}, type: bool}
      - location: {optional: true}
      - critical
      - taken: {default: 0}
      - hp
      - condition
      - armour
      - stunned: {name: {en: Stun save failed, ru: Оглушение}, type: bool, default: false}
      - wear: {default: 0}
      - may_move: {default: false}
      - luck_spent
      - defender_luck_spent: {like: luck_spent, name: {en: Luck spent by the defender, ru: Потрачено Удачи целью}}
      - dodge_total: {like: total, name: {en: Dodge total, ru: Итог уклонения}, optional: true, by_name: true}
    steps:
      - {defence: defender.defence, hidden: true}
      - {armour: defender.armour, hidden: true}
      - {critical: CriticalWound.no_wound, hidden: true}
      - id: arrows
        require: defence == none or defence.arrows or not weapon.kind.arrows
        say:
          en: Arrows and bolts cannot be parried, and only a shield blocks them.
          ru: Стрелы и болты нельзя парировать, а блокирует их только щит.
      - require: defence != Defence.limb or (defender.limb != none and defender.limb.limb)
        say:
          en: A limb block must name an arm or a leg.
          ru: Для блока конечностью нужно назвать руку или ногу.
      - require: defender.dodge_total == none or defence == Defence.dodge
        say:
          en: Only a dodge keeps its total from one attack to the next.
          ru: Только у уклонения итог сохраняется от атаки к атаке.
        hidden: true
      - base: attack_bonus(stat, skill, weapon.accuracy, modifier, strike, extra, aim)
        say:
          en: Work out the {attack_bonus}.
          ru: Подсчитайте «{attack_bonus}».
      - when: defence == none
        then:
          - opposing_base: 0
          - threshold: defender.target
        otherwise:
          - opposing_base: defence_bonus(defender.stat, defender.skill, defence, defender.modifier, defender.extra)
          - threshold: defender.dodge_total
        say:
          en: >-
            A defender adds the {defence_bonus} to a roll, or keeps a dodge already rolled. With no defence,
            a difficulty stands in for the total.
          ru: >-
            Цель прибавляет к броску «{defence_bonus}» или сохраняет уже брошенное уклонение. Если защиты нет, вместо
            её итога берут сложность.
      - id: roll
        contest: opposed_check(base, opposing_base, luck, defender.luck, player, defender.player, threshold)
        say:
          en: Make an {opposed_check}, attack against defence.
          ru: "{opposed_check}: атака против защиты."
      - {luck_spent: contest.luck_spent, hidden: true}
      - {defender_luck_spent: contest.opposing_luck_spent, hidden: true}
      - when: defence == Defence.dodge and contest.opposing_total != none
        then:
          - dodge_total: contest.opposing_total
        say:
          en: Note a dodge's total. Unless it was paid for with Stamina, it stands for the rest of the round.
          ru: Запишите итог уклонения. Если оно не оплачено Усталостью, он действует до конца раунда.
      - id: hit
        hit: contest.success and (defence != none or contest.margin > 0)
        say:
          en: The attack hits if it wins. A tie with a difficulty is a miss.
          ru: Атака попадает, если победила. Равенство со сложностью — промах.
      - id: defended
        when: not hit and defence != none and (defence.wear > 0 or defence.may_move)
        then:
          - wear: defence.wear
          - may_move: defence.may_move
        say:
          en: >-
            A successful block takes {Defence.block.wear} durability from the weapon or shield. A successful reposition
            allows a move.
          ru: >-
            Удачный блок отнимает у оружия или щита {Defence.block.wear} прочности. После удачного отхода можно
            переместиться.
      - id: limb
        when: not hit and defence == Defence.limb
        then:
          - hit: true
          - aim: defender.limb
        say:
          en: A successful limb block counts as a hit aimed at that limb, but never a critical one.
          ru: Удачный блок рукой или ногой считается прицельным попаданием в неё, но без критической раны.
      - id: harm
        when: hit
        then:
          - id: critical
            critical: CriticalWound[contest.margin] if contest.success else CriticalWound.no_wound
            say:
              en: Look the margin up in {CriticalWound}.
              ru: Найдите перевес в таблице «{CriticalWound}».
          - id: locate
            location: aim if aim != none else roll(Location)
            say:
              en: Unless the attack was aimed, roll on {Location}.
              ru: Если удар не прицельный, бросьте, куда он пришёлся («{Location}»).
          - id: damage
            damage: max(roll(weapon.damage) + (MeleeBonus[body].melee_bonus if weapon.kind.melee else 0), 0)
            say:
              en: Roll the weapon's damage. In close combat add the {MeleeBonus}.
              ru: Бросьте урон оружия. В ближнем бою прибавьте «{MeleeBonus}».
          - id: strong
            when: strike.multiplier != 1
            then:
              - damage: damage * strike.multiplier
            say:
              en: A strong attack multiplies it by {Strike.strong.multiplier}.
              ru: При сильной атаке умножьте его на {Strike.strong.multiplier}.
          - blow: armour_hit(damage, get(armour, location, 0))
            hidden: true
          - id: armour
            taken: blow.taken
            say:
              en: Take off the {armour_hit} on that location, which wears if it is pierced.
              ru: Вычтите броню этой части тела; пробитая «{armour_hit}» портится.
          - when: location in armour
            then:
              - armour[location]: blow.stopping_power
            hidden: true
          - id: natural_armour
            when: defender.natural_armour > 0
            then:
              - taken: max(taken - defender.natural_armour, 0)
            say:
              en: Take off any natural armour.
              ru: Вычтите природную броню, если она есть.
          - id: multiply
            taken: round(taken * location.multiplier)
            say:
              en: Multiply what is left by the location's multiplier, rounding down.
              ru: Остаток умножьте на множитель части тела и округлите вниз.
          - id: wound
            when: critical != CriticalWound.no_wound
            then:
              - taken: taken + critical.extra_damage
              - stunned: not stun_save(defender.stun).success
            say:
              en: A critical wound adds its extra damage and forces a {stun_save}.
              ru: При критической ране прибавьте её урон; цели нужна «{stun_save}».
      - hp: defender.hp - taken
        say:
          en: Take the damage off the defender's hit points.
          ru: Вычтите полученный урон из хитов цели.
      - max_hp: defender.max_hp if defender.max_hp != none else defender.hp
        hidden: true
      - id: condition
        condition: wound_condition(hp, max(max_hp, 1))
        say:
          en: Compare them with the {wound_condition}.
          ru: Сверьтесь с разделом «{wound_condition}».
    examples:
      - name: {en: A sword against a dodge, ru: Меч против уклонения}
        given: {stat: 8, skill: 6, aim: torso, weapon: *sword, defender: {<<: *bandit, defence: dodge, stat: 6}}
        dice: [3, 8, 4, 5]
        expect: {hit: true, taken: 6, hp: 19, armour: {head: 3, torso: 4}, dodge_total: 14}
      # 14 - 3 + 9 = 20 beats 10 by 10. (3 + 3 + 2 + 2) × 2 = 20, less 3 of armour, × 3 for the head, + 5.
      - hidden: true
        given: {stat: 8, skill: 6, body: 7, strike: strong, weapon: *sword, defender: *bandit}
        dice: [9, 1, 3, 3, 6]
        expect: {location: head, critical: complex, taken: 56, hp: -31, condition: dying, stunned: true}
      - hidden: true
        given: {stat: 4, skill: 2, weapon: *sword, defender: *bandit}
        dice: [4]
        expect: {hit: false, location: none, taken: 0, hp: 25, condition: healthy}
      - hidden: true
        given: {stat: 4, skill: 2, weapon: *sword, defender: *bandit}
        dice: [5, 7, 2, 3]
        expect: {location: right_leg, taken: 3, armour: {head: 3, torso: 5}}
      # A critical wound hurts even when the armour stops the blade.
      - hidden: true
        given: {stat: 8, skill: 6, aim: torso, weapon: *sword, defender: *bandit}
        dice: [4, 1, 1, 5]
        expect: {critical: simple, taken: 3, armour: {head: 3, torso: 5}, stunned: false}
      - hidden: true
        given:
          {stat: 6, skill: 4, body: 10, aim: torso, weapon: *bow, defender: {<<: *bandit, hp: 7, max_hp: 25,
           natural_armour: 2}}
        dice: [2, 3, 3, 3]
        expect: {taken: 2, hp: 5, condition: wounded}
      - hidden: true
        given: {stat: 6, skill: 4, weapon: *bow, defender: {<<: *bandit, defence: shield, stat: 6, skill: 4}}
        dice: [3, 8]
        expect: {hit: false, wear: 1, may_move: false}
      - hidden: true
        given: {stat: 6, skill: 4, weapon: *sword, defender: {<<: *bandit, defence: parry, stat: 6, skill: 4}}
        dice: [3, 7]
        expect: {hit: false, wear: 0, dodge_total: none}
      - hidden: true
        given:
          stat: 6
          skill: 4
          player: false
          weapon: *sword
          defender: {<<: *bandit, player: true, defence: reposition, stat: 6, skill: 4, luck: 1}
        dice: [6, 5]
        expect: {hit: false, may_move: true, defender_luck_spent: 1}
      - hidden: true
        given:
          {stat: 6, skill: 4, weapon: *sword, defender: {<<: *bandit, defence: limb, limb: left_arm, stat: 6, skill: 4}}
        dice: [2, 9, 4, 4]
        expect: {hit: true, location: left_arm, critical: no_wound, taken: 5}
      - hidden: true
        given: {stat: 6, skill: 4, weapon: *sword, defender: {<<: *bandit, defence: dodge, dodge_total: 16}}
        odds: {hit: 1/2, dodge_total == 16: 1}
      - hidden: true
        given: {stat: 4, skill: 2, weapon: *sword, defender: *bandit}
        odds:
          hit: 3/5
          location == Location.head: 3/50
      - {hidden: true, given: {stat: 6, skill: 4, weapon: *bow, defender: {<<: *bandit, defence: parry}}, refused: true}
      - hidden: true
        given: {stat: 6, skill: 4, weapon: *sword, defender: {<<: *bandit, defence: limb}}
        refused: true
