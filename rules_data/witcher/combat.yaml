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
  aim: {name: {en: Aimed location, ru: Куда целятся}, type: Location}
  extra:
    name: {en: Extra action, ru: Дополнительное действие}
    negative: {en: Main action, ru: Основное действие}
    type: bool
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
  may_move:
    name: {en: The defender may move, ru: Цель может переместиться}
    negative: {en: No move, ru: Без перемещения}
    type: bool

rules:
  initiative:
    name: {en: Initiative, ru: Инициатива}
    text:
      en: >-
        Roll at the start of a fight, and act from highest to lowest. On a tie players go first, then the higher
        Reflexes.
      ru: Бросьте в начале боя и ходите по убыванию. При равенстве раньше ходят игроки, затем те, у кого выше Рефлексы.
    source: *order
    ruling:
      en: On a tie players go first, then whoever has the higher Reflexes, then whoever is listed first.
      ru: При равенстве раньше ходят игроки, затем те, у кого выше Рефлексы, затем по порядку в списке.
    screen: true
    inputs: [reflexes]
    reads:
      en: a roll of d10 + {reflexes}
      ru: к10 + {reflexes}
    value: d10 + reflexes
    examples:
      - {hidden: true, given: {reflexes: 7}, dice: [10], expect: 17}

  round_movement:
    name: {en: Movement in a round, ru: Перемещение за раунд}
    text:
      en: >-
        In a round a character moves and takes one action; the rulebook lists the actions on p. 151. Running uses up
        both.
      ru: >-
        За раунд персонаж перемещается и совершает одно действие (их список — на стр. 151 книги правил). Бег заменяет и
        то и другое.
    source: *order
    ruling:
      en: Running takes the action and replaces the ordinary move.
      ru: Бег занимает действие и заменяет обычное перемещение.
    gap:
      en: The GM says how long a round lasts.
      ru: Сколько длится раунд, решает мастер.
    inputs:
      - speed
      - running: {name: {en: Running, ru: Бегом}, negative: {en: Walking, ru: Шагом}, type: bool, default: false}
    unit: m
    value: run_factor * speed if running else speed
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
      en: >-
        Actions after the first cost {extra_action_cost} Stamina each, and are rolled at {extra_action_penalty}, on top
        of any other modifier. The penalty does not grow. Extra defences are counted apart, and have no limit.
      ru: >-
        Каждое действие сверх первого стоит {extra_action_cost} Усталости и идёт со штрафом {extra_action_penalty}. Он
        не растёт, но складывается с другими модификаторами. Дополнительные защиты считают отдельно, и их число не
        ограничено.
    source: *order
    ruling:
      en: The penalty does not grow from one action to the next, and adds to any other.
      ru: Штраф не растёт от действия к действию и складывается с любыми другими.
    gap:
      en: The GM decides what else happens at 0 Stamina.
      ru: Чем ещё грозит 0 Усталости, решает мастер.
    screen: true
    terms:
      cost: {name: {en: Cost, ru: Цена}}
    inputs:
      - stamina
      - actions: {name: {en: Extra actions besides defences, ru: Число дополнительных действий}, type: int, min: 0}
      - defences: {name: {en: Extra defences, ru: Число дополнительных защит}, type: int, min: 0, default: 0}
    outputs: [stamina]
    reads:
      en: Pay {(actions + defences) * extra_action_cost} from {stamina}
      ru: Отдайте {(actions + defences) * extra_action_cost} из запаса «{stamina}»
    steps:
      - id: limit
        require: actions <= extra_action_limit
      - cost: (actions + defences) * extra_action_cost
      - require: cost <= stamina
      - stamina -= cost
    examples:
      - {hidden: true, given: {stamina: 4, actions: 1, defences: 3}, expect: {stamina: 0}}
      - {hidden: true, given: {stamina: 30, actions: 2}, refused: true}
      - {hidden: true, given: {stamina: 0, actions: 0, defences: 1}, refused: true}

  WeaponKind:
    name: {en: Kinds of weapon, ru: Виды оружия}
    text:
      en: The kind of weapon decides which skill attacks with it. Only melee attacks add the {MeleeBonus}.
      ru: От вида оружия зависит, каким навыком им атакуют. {MeleeBonus} прибавляется только в ближнем бою.
    source: *combat
    ruling:
      en: The melee damage bonus is not added to anything thrown or shot.
      ru: Бонусный урон в рукопашной не прибавляют к метанию и стрельбе.
    columns:
      - skill: Skill
      - melee: {name: {en: Melee, ru: Ближний бой}, negative: {en: Ranged, ru: Дальний бой}, type: bool, default: true}
      - arrows:
          name: {en: Shoots arrows or bolts, ru: Стрелы или болты}
          negative: {en: No arrows or bolts, ru: Без стрел и болтов}
          type: bool
          default: false
          hidden: true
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
    text:
      en: Note these for each weapon, from the rulebook's tables (p. 72).
      ru: Выпишите это для каждого оружия из таблиц книги правил (стр. 72).
    source: *combat
    gap:
      en: At 0 durability a weapon cannot block. The GM decides what else happens to it.
      ru: При прочности 0 оружием нельзя блокировать. Что ещё с ним происходит, решает мастер.
    fields:
      - name: {optional: true}
      - kind: {name: {en: Kind, ru: Вид}, type: WeaponKind}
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
    text:
      en: The system also has fast attacks; see the rulebook.
      ru: В системе есть и быстрые атаки, о них рассказано в книге правил.
    source: *order
    gap:
      en: The GM decides whether to use them, since the guide does not describe them.
      ru: "Применять ли их, решает мастер: руководство их не описывает."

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
      - aim_penalty: {like: modifier, name: {en: Aiming penalty, ru: Штраф за прицел}}
      - multiplier: number
      - limb:
          name: {en: Can block, ru: Годится для блока}
          negative: {en: Cannot block, ru: Не годится для блока}
          type: bool
          default: true
          hidden: true
    rows:
      head: {range: 1, name: {en: Head, ru: Голова}, aim_penalty: -6, multiplier: 3, limb: false}
      torso: {range: 2-4, name: {en: Torso, ru: Тело}, aim_penalty: -1, multiplier: 1, limb: false}
      right_arm: {range: 5, name: {en: Right arm, ru: Правая рука}, aim_penalty: -3, multiplier: 1/2}
      left_arm: {range: 6, name: {en: Left arm, ru: Левая рука}, aim_penalty: -3, multiplier: 1/2}
      right_leg: {range: 7-8, name: {en: Right leg, ru: Правая нога}, aim_penalty: -2, multiplier: 1/2}
      left_leg: {range: 9-10, name: {en: Left leg, ru: Левая нога}, aim_penalty: -2, multiplier: 1/2}

  attack_bonus:
    name: {en: Attack bonus, ru: Бонус атаки}
    text:
      en: >-
        Everything that is added to the attack die. The skill depends on the weapon ({WeaponKind}). The rulebook has
        more modifiers on p. 152.
      ru: >-
        Всё, что прибавляют к кубику атаки. Навык зависит от оружия («{WeaponKind}»). Другие модификаторы есть на стр.
        152 книги правил.
    source: *combat
    gap:
      en: The GM chooses the modifiers for the situation.
      ru: Модификаторы за обстановку выбирает мастер.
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
    examples:
      - text:
          en: A mercenary spends Stamina on a second blow, and makes it a strong one.
          ru: Наёмник тратит Усталость на второй удар и бьёт со всей силы.
        given: {stat: 8, skill: 6, accuracy: 1, strike: strong, extra: true}
        expect: 9
      - {hidden: true, given: {stat: 8, skill: 6, modifier: 2, aim: head}, expect: 10}

  Defence:
    name: {en: Defences, ru: Способы защиты}
    text:
      en: >-
        A defence is an action. Declared in advance as the main action ({declare_defence}), it answers every attack of
        the round and still allows moving. Otherwise it is an extra action, and answers one attack. So against several
        foes, declare a defence and pay Stamina to attack. Where no skill is given, use that of the weapon in hand.
      ru: >-
        Защита — это действие. Если заявить её заранее как основное («{declare_defence}»), она отвечает на все атаки
        раунда и не мешает перемещаться. Иначе это дополнительное действие против одной атаки. Поэтому против нескольких
        врагов выгоднее заявить защиту, а атаку оплатить Усталостью. Если навык не указан, берите навык оружия в руках.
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
      - arrows:
          name: {en: Against arrows, ru: Против стрел}
          negative: {en: No use against arrows, ru: Бесполезна против стрел}
          type: bool
          default: false
      - wear: {default: 0, hidden: true}
      - may_move: {default: false, hidden: true}
    rows:
      dodge:
        name: {en: Dodge, ru: Уклонение}
        text:
          en: As the main action, it is rolled once for the whole round. Other defences are rolled for each attack.
          ru: Как основное действие его бросают один раз на весь раунд. Остальные защиты бросают на каждую атаку.
        skill: dodge
        arrows: true
      reposition:
        name: {en: Reposition, ru: Отход}
        text:
          en: Each success allows a move of up to Speed in metres.
          ru: После каждого успеха можно отойти на столько метров, какова Скорость.
        skill: athletics
        arrows: true
        may_move: true
      block:
        name: {en: Weapon block, ru: Блок оружием}
        text:
          en: A success costs the weapon {Defence.block.wear} durability.
          ru: При успехе прочность оружия падает на {Defence.block.wear}.
        wear: 1
      shield:
        name: {en: Shield block, ru: Блок щитом}
        text:
          en: A success costs the shield {Defence.shield.wear} durability.
          ru: При успехе прочность щита падает на {Defence.shield.wear}.
        skill: melee
        arrows: true
        wear: Defence.block.wear
      limb:
        name: {en: Limb block, ru: Блок рукой или ногой}
        text:
          en: On a success the chosen arm or leg takes the hit, with no critical wound.
          ru: При успехе удар приходится в подставленную руку или ногу, без критической раны.
        skill: brawling
      parry:
        name: {en: Parry, ru: Парирование}
        text: {en: Spares the weapon., ru: Оружие не страдает.}
        modifier: -3

  Defender:
    name: {en: Defender, ru: Цель}
    text:
      en: >-
        Note these for whoever is attacked. The stat, skill, modifier and Luck are those of the defence. Leave full hit
        points blank for someone unhurt. From a play sheet, {meet_attack} fills it all in.
      ru: >-
        Запишите это о том, кого атакуют. Характеристика, навык, модификатор и Удача относятся к защите. Если цель
        невредима, максимум хитов можно не писать. По игровому листу всё это заполняет «{meet_attack}».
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
      en: >-
        Armour takes its Stopping Power off the damage. If pierced, it wears, but only on the location that was hit.
        Natural armour never wears.
      ru: >-
        Броня вычитается из урона. Пробитая броня портится, но только там, куда пришёлся удар. Природная броня не
        портится.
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
      - id: wear
        when: taken > 0
        then:
          - stopping_power: max(stopping_power - armour_wear, 0)
    examples:
      - text:
          en: A spear goes through a gambeson.
          ru: Копьё пробивает стёганку.
        given: {damage: 9, stopping_power: 5}
        expect: {taken: 4, stopping_power: 4}
      - {hidden: true, given: {damage: 5, stopping_power: 5}, expect: {taken: 0, stopping_power: 5}}
      - {hidden: true, given: {damage: 3, stopping_power: 0}, expect: {taken: 3, stopping_power: 0}}

  attack:
    name: {en: Attack, ru: Атака}
    text:
      en: >-
        Before rolling, the attacker says whether the attack is strong or aimed, and the defender picks one of the
        {Defence}, or none. With play sheets, begin at {make_attack}.
      ru: >-
        До броска атакующий объявляет, сильная ли это атака и куда он целится, а цель выбирает, как защищаться
        («{Defence}»), или не защищается. Если ведёте игровые листы, начните с правила «{make_attack}».
    source: *combat
    screen: true
    terms:
      base: {name: {en: Attack bonus, ru: Бонус атаки}}
      opposing_base: {name: {en: Defence bonus, ru: Бонус защиты}}
      threshold: {name: {en: Total to beat, ru: Порог попадания}}
      max_hp: {name: {en: Full hit points, ru: Максимум хитов}}
      contest: {name: {en: Attack roll, ru: Атака против защиты}}
      blow: {name: {en: Blow on the armour, ru: Удар по броне}}
    inputs:
      - stat
      - skill
      - weapon
      - defender
      - body: {name: {en: Attacker's Body, ru: Телосложение атакующего}, default: 5}
      - modifier: {default: 0}
      - luck: {default: 0}
      - strike: {default: normal}
      - extra: {default: false}
      - aim: {optional: true}
      - player:
          name: {en: The attacker is a player, ru: Атакует игрок}
          negative: {en: The attacker is the GM's, ru: Атакует персонаж мастера}
          default: true
    outputs:
      - hit: {name: {en: Hit, ru: Цель поражена}, negative: {en: Miss, ru: Промах}, type: bool}
      - location: {optional: true}
      - critical: {default: no_wound}
      - taken: {default: 0}
      - hp
      - condition
      - armour: {name: {en: Armour after the blow, ru: Броня после удара}}
      - stunned:
          name: {en: The defender is stunned, ru: Цель оглушена}
          negative: {en: Not stunned, ru: Без оглушения}
          type: bool
          default: false
      - wear: {default: 0}
      - may_move: {name: {en: The defence allows a move, ru: Удачный отход}, default: false}
      - luck_spent
      - defender_luck_spent: {like: luck_spent, name: {en: Luck spent by the defender, ru: Потрачено Удачи целью}}
      - dodge_total: {like: total, name: {en: Dodge total, ru: Итог уклонения}, optional: true, by_name: true}
    steps:
      - defence: defender.defence
      - {armour: defender.armour, hidden: true}
      - id: arrows
        require: defence == none or defence.arrows or not weapon.kind.arrows
        say:
          en: Arrows and bolts cannot be parried, and only a shield blocks them.
          ru: Стрелы и болты нельзя парировать, а блокирует их только щит.
      - require: defence != Defence.limb or (defender.limb != none and defender.limb.limb)
      - require: defender.dodge_total == none or defence == Defence.dodge
      - base: attack_bonus(stat, skill, weapon.accuracy, modifier, strike, extra, aim)
      - when: defence == none
        then:
          - opposing_base: 0
          - threshold: defender.target
        otherwise:
          - opposing_base: defence_bonus(defender.stat, defender.skill, defence, defender.modifier, defender.extra)
          - threshold: defender.dodge_total
        hidden: true
      - id: roll
        contest: opposed_check(base, opposing_base, luck, defender.luck, player, defender.player, threshold)
        say:
          en: >-
            **Roll to hit:** make a {skill_roll} with that bonus. The defender answers with a roll and the
            {defence_bonus}, as in an {opposed_check}. A dodge already rolled as this round's main action keeps its
            total. With no defence, the total to beat is {Difficulty.easy.target}, unless the GM sets another.
          ru: >-
            **Бросок атаки:** сделайте «{skill_roll}» с этим бонусом. Цель отвечает своим броском и прибавляет
            «{defence_bonus}»: это «{opposed_check}». Уклонение, уже брошенное в этом раунде как основное действие,
            сохраняет свой итог. Если защиты нет, нужно превысить {Difficulty.easy.target} или другую сложность, которую
            назначит мастер.
      - luck_spent: contest.luck_spent
      - {defender_luck_spent: contest.opposing_luck_spent, hidden: true}
      - when: defence == Defence.dodge and contest.opposing_total != none
        then:
          - dodge_total: contest.opposing_total
        hidden: true
      - id: hit
        hit: contest.success and (defence != none or contest.margin > 0)
        say:
          en: >-
            The attack hits if it wins that check; its margin is how far its total is ahead. A tie hits only when a
            player attacks a GM's character who defends.
          ru: >-
            Атака попадает, если выиграла эту проверку; разница итогов — это перевес. При равенстве попадает только
            игрок по персонажу мастера, который защищается.
      - id: defended
        when: not hit and defence != none and (defence.wear > 0 or defence.may_move)
        then:
          - wear: defence.wear
          - may_move: defence.may_move
        say:
          en: >-
            On a miss, a blocking weapon or shield loses {Defence.block.wear} durability, and a defender who
            repositioned may move.
          ru: >-
            При промахе оружие или щит, которыми ставили блок, теряют {Defence.block.wear} прочности, а после отхода
            цель может переместиться.
      - id: limb
        when: not hit and defence == Defence.limb
        then:
          - hit: true
          - aim: defender.limb
      - id: harm
        when: hit
        then:
          - id: critical
            critical: CriticalWound[contest.margin] if contest.success else CriticalWound.no_wound
            say:
              en: Look the margin up in {CriticalWound}, unless a limb blocked the blow.
              ru: Найдите перевес в таблице «{CriticalWound}», если удар не принят на руку или ногу.
          - id: locate
            location: aim if aim != none else roll(Location)
          - id: damage
            damage: max(roll(weapon.damage) + (MeleeBonus[body].melee_bonus if weapon.kind.melee else 0), 0)
            say:
              en: Roll the weapon's damage. In melee, add the attacker's {MeleeBonus}; the sum stops at 0.
              ru: Бросьте урон оружия. В ближнем бою прибавьте «{MeleeBonus}» атакующего; ниже 0 урон не бывает.
          - id: strong
            when: strike.multiplier != 1
            then:
              - damage: damage * strike.multiplier
          - blow: armour_hit(damage, get(armour, location, 0))
            hidden: true
          - id: armour
            taken: blow.taken
            say:
              en: >-
                Take off the armour worn on that location. If any damage gets through, that armour's Stopping Power
                drops by {armour_wear}.
              ru: Вычтите броню, надетую на эту часть тела. Если урон прошёл, эта броня снижается на {armour_wear}.
          - when: location in armour
            then:
              - armour[location]: blow.stopping_power
            hidden: true
          - id: natural_armour
            when: defender.natural_armour > 0
            then:
              - taken: max(taken - defender.natural_armour, 0)
          - id: multiply
            taken: round(taken * location.multiplier)
          - id: wound
            when: critical != CriticalWound.no_wound
            then:
              - taken += critical.extra_damage
              - stunned: not stun_save(defender.stun).success
      - hp: defender.hp - taken
      - max_hp: defender.max_hp if defender.max_hp != none else defender.hp
        hidden: true
      - id: condition
        condition: wound_condition(hp, max(max_hp, 1))
        say:
          en: >-
            At 1/{wound_divisor} of full hit points or less the defender is badly wounded, and below 0 dying
            ({wound_condition}). The dying make {death_saves}, the first at once; roll them separately.
          ru: >-
            Если осталось не больше 1/{wound_divisor} от максимума хитов, цель тяжело ранена, а ниже 0 она на пороге
            смерти («{wound_condition}»). Тогда нужны «{death_saves}», первый — сразу; их делают отдельно.
    examples:
      - text:
          en: A mercenary aims at a bandit's chest, and the dodge comes too late.
          ru: Наёмник метит разбойнику в грудь, и тот не успевает уклониться.
        given:
          stat: 8
          skill: 6
          aim: torso
          weapon: *sword
          defender: {hp: 25, stun: 50, armour: {torso: 5}, defence: dodge, stat: 6}
        dice: [3, 8, 4, 5]
        # 14 - 1 + 3 = 16 beats 6 + 8 = 14. 4 + 5 + 2, less 5 of armour.
        expect: {hit: true, taken: 6, hp: 19, armour: {torso: 4}}
      - hidden: true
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
