# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Running a fight, ru: Ведение боя}
text:
  en: |-
    1. Find the {roll_initiative}.
    2. Begin each round with {start_round}. Anyone may then use {declare_defence}.
    3. Begin each character's turn with {start_turn}. The character moves and acts: {make_attack}, {cast_spell},
       {give_first_aid}, or any other action ({take_action}).
    4. When it is over, see {end_fight}.
  ru: |-
    1. Определите «{roll_initiative}».
    2. Каждый раунд открывает «{start_round}». После этого любому доступна «{declare_defence}».
    3. Ход каждого персонажа открывает «{start_turn}». Персонаж перемещается и действует: «{make_attack}»,
       «{cast_spell}», «{give_first_aid}» или что-то ещё («{take_action}»).
    4. Когда всё кончено, см. «{end_fight}».

x-sources:
  - &order
    en: Rubaily guide, order of combat
    ru: Руководство «Рубайлы», порядок боя
  - &defence
    en: Rubaily guide, on defence
    ru: Руководство «Рубайлы», о защите

# Made-up fighters for the examples.
x-sword: &sword {kind: sword, damage: 2d6+2, durability: 10}
x-mercenary: &mercenary
  name: {en: Mercenary, ru: Наёмник}
  player: true
  stats: {reflexes: 8}
  skills: {swordsmanship: 6}
  hp: 25
  stamina: 25
  weapons: [*sword]
x-bandit: &bandit {name: {en: Bandit, ru: Разбойник}, skills: {dodge: 4}, hp: 25, stamina: 25, armour: {torso: 5}}
x-archer: &archer {skills: {archery: 5}, hp: 25, stamina: 25, weapons: [{kind: bow, damage: 3d6}]}

terms:
  characters: {name: {en: Characters, ru: Персонажи}, type: list of Character}
  limb: {name: {en: Blocking limb, ru: Чем закрывается}, type: Location}

rules:
  goes_before:
    name: {en: Who goes first, ru: Кто ходит раньше}
    source: *order
    hidden: true
    inputs: [character, {other: {like: character, name: {en: Other character, ru: Другой персонаж}}}]
    value: >-
      character.initiative > other.initiative if character.initiative != other.initiative
      else character.player if character.player != other.player
      else stat_of(character, Stat.reflexes) > stat_of(other, Stat.reflexes)

  roll_initiative:
    name: {en: Order of turns, ru: Порядок ходов}
    text: {en: The order holds for the whole fight., ru: Порядок сохраняется до конца боя.}
    source: *order
    terms:
      order: {name: {en: Order of turns, ru: Порядок ходов}, type: list of Character}
    inputs: [characters]
    updates: [characters]
    steps:
      - id: roll
        for: character
        in: characters
        do:
          - character.initiative: initiative(stat_of(character, Stat.reflexes))
      - {order: [], hidden: true}
      - id: sort
        for: character
        in: characters
        do:
          - order: >-
              [other for other in order if not goes_before(character, other)] + [character]
              + [other for other in order if goes_before(character, other)]
        say:
          en: >-
            List them from the highest to the lowest. On a tie players go first, then the higher current Reflexes, then
            whoever was listed first.
          ru: >-
            Выпишите всех по убыванию. При равенстве раньше ходят игроки, затем те, у кого выше текущие Рефлексы, затем
            по прежнему порядку в списке.
      - {characters: order, hidden: true}
    examples:
      # All four have 12.
      - hidden: true
        given:
          characters:
            - {name: A, hp: 25, stamina: 25}
            - {name: B, hp: 25, stamina: 25, stats: {reflexes: 9}}
            - {name: C, hp: 25, stamina: 25, stats: {reflexes: 3}, player: true}
            - {name: D, hp: 25, stamina: 25}
        dice: [7, 3, 9, 7]
        expect:
          characters:
            - {name: C, hp: 25, stamina: 25, stats: {reflexes: 3}, player: true, initiative: 12}
            - {name: B, hp: 25, stamina: 25, stats: {reflexes: 9}, initiative: 12}
            - {name: A, hp: 25, stamina: 25, initiative: 12}
            - {name: D, hp: 25, stamina: 25, initiative: 12}

  close_round:
    name: {en: What ends with a round, ru: Что кончается вместе с раундом}
    source: *order
    inputs: [character]
    updates: [character]
    reads:
      en: Clear whatever ends with a round
      ru: Сотрите всё, что кончается вместе с раундом
    steps:
      - id: actions
        character.actions: 0
      - id: declared
        character.declared: none
      - {id: limb, character.limb: none}
      - {id: dodge, character.dodge_total: none}
      - id: magic
        character.earlier_cost: 0
      - id: save
        character.saved: false
      - {id: effects, do: apply_effects(character.statuses)}

  start_round:
    name: {en: A new round, ru: Новый раунд}
    source: *order
    inputs: [characters]
    updates: [characters]
    steps:
      - id: each
        for: character
        in: characters
        do:
          - {id: close, do: close_round(character)}
          - id: fight
            character.fighting: true
    examples:
      - hidden: true
        given:
          characters:
            - {<<: *bandit, actions: 2, declared: dodge, dodge_total: 15, earlier_cost: 3}
            - {<<: *mercenary, hp: -4, statuses: [stunned, tended], saved: true}
        expect:
          characters:
            - {<<: *bandit, fighting: true}
            - {<<: *mercenary, hp: 1, statuses: [stunned], fighting: true}

  start_turn:
    name: {en: A new turn, ru: Начало хода}
    source: &wounds
      en: Rubaily guide, "Wounds and death"
      ru: Руководство «Рубайлы», «Ранения и смерть»
    ruling:
      en: A save lasts for the round, so whoever fell earlier in this one does not save again until the next.
      ru: Броска от смерти хватает на раунд, поэтому упавший в этом раунде снова бросает только в следующем.
    inputs: [character]
    updates: [character]
    steps:
      - id: save
        when: character.needs_aid and not character.saved
        then: [death_save(character)]
      - {id: effects, do: apply_effects(character.statuses)}
    examples:
      - {hidden: true, given: {character: {<<: *bandit, hp: -3, saves_passed: 1}}, odds: {character.dead: 3/5}}
      - hidden: true
        given: {character: {<<: *bandit, hp: -3, saved: true}}
        dice: []
        expect: {character.dead: false}
      - {hidden: true, given: {character: {<<: *bandit, hp: 0}}, dice: [], expect: {character.dead: false}}

  end_fight:
    name: {en: After the fight, ru: После боя}
    text:
      en: Whoever still needs first aid goes on making a {death_save} each round until it comes.
      ru: Тому, кто ещё ждёт первой помощи, по-прежнему каждый раунд нужен «{death_save}».
    source: *order
    inputs: [characters]
    updates: [characters]
    steps:
      - id: each
        for: character
        in: characters
        do:
          - {id: close, do: close_round(character)}
          - id: peace
            character.fighting: false
          - {id: wits, do: character.statuses -= Status.stunned}
    examples:
      - hidden: true
        given: {characters: [{<<: *bandit, hp: -4, statuses: [stunned, tended], fighting: true, actions: 1}]}
        expect: {characters: [{<<: *bandit, hp: 1}]}

  take_action:
    name: {en: Taking an action, ru: Действие}
    text:
      en: >-
        The round's first action is the main one, and is free. The next is an extra action: it costs
        {extra_action_cost} Stamina and is rolled at {extra_action_penalty}. A declared defence counts as an action.
      ru: >-
        Первое действие за раунд — основное, оно бесплатно. Следующее — дополнительное: оно стоит {extra_action_cost}
        Усталости и идёт со штрафом {extra_action_penalty}. Заявленная защита тоже считается действием.
    source: *order
    ruling:
      en: The first action taken is the main one. The dying may act, with their divided stats.
      ru: >-
        Основным считается то действие, которое совершено первым. На пороге смерти действовать можно, но со сниженными
        характеристиками.
    inputs: [character]
    updates: [character]
    outputs: [extra]
    reads:
      en: Take an action
      ru: Потратьте действие
    steps:
      - id: alive
        require: not character.dead
      - id: limit
        require: character.actions <= extra_action_limit
      - id: extra
        extra: character.actions > 0
      - id: pay
        when: extra
        then:
          - character.stamina: extra_actions(character.stamina, 1)
      - {id: count, do: character.actions += 1}
      - id: fight
        character.fighting: true
    examples:
      - {hidden: true, given: {character: *bandit}, expect: {extra: false, character.stamina: 25}}
      - {hidden: true, given: {character: {<<: *bandit, actions: 1}}, expect: {extra: true, character.stamina: 24}}
      - {hidden: true, given: {character: {<<: *bandit, actions: 2}}, refused: true}
      - {hidden: true, given: {character: {<<: *bandit, actions: 1, stamina: 0}}, refused: true}

  act_with_skill:
    name: {en: A skill as an action, ru: Навык как действие}
    text: {en: Outside a fight nobody counts actions., ru: Вне боя действий не считают.}
    source: *order
    inputs: [character, modifier]
    updates: [character]
    outputs: [modifier]
    reads:
      en: Count the action if in a fight, and for an extra one add {extra_action_penalty} to the {modifier}
      ru: В бою потратьте действие; за дополнительное прибавьте {extra_action_penalty} к значению «{modifier}»
    steps:
      - id: action
        when: character.fighting
        then:
          - when: take_action(character)
            then: [modifier += extra_action_penalty]

  ready_weapon:
    name: {en: Changing weapons, ru: Смена оружия}
    text:
      en: Attacks, weapon blocks and parries use the weapon in hand. Number 0 empties the hands.
      ru: Атакуют, блокируют и парируют тем оружием, что в руках. Номер 0 освобождает руки.
    source: *defence
    gap:
      en: The GM says whether changing weapons takes an action.
      ru: Занимает ли смена оружия действие, решает мастер.
    inputs:
      - character
      - number: {name: {en: Number of the weapon, ru: Номер оружия}, type: int, min: 0}
    updates: [character]
    steps:
      - id: owned
        require: number <= count(character.weapons)
      - id: ready
        character.in_hand: number
    examples:
      - {hidden: true, given: {character: *mercenary, number: 0}, expect: {character.weapon: none}}
      - {hidden: true, given: {character: *mercenary, number: 2}, refused: true}

  can_defend:
    name: {en: Equipped for the defence, ru: Есть чем защищаться}
    negative: {en: Not equipped for the defence, ru: Защищаться нечем}
    source: *defence
    ruling:
      en: A weapon or shield at 0 durability cannot block. A weapon with no durability written down never wears.
      ru: Оружием или щитом с прочностью 0 нельзя блокировать. Оружие, у которого прочность не указана, не изнашивается.
    inputs: [defence, {weapon: {optional: true}}, {shield: {optional: true}}]
    reads:
      en: you are equipped for {defence}, going by {weapon} and {shield}
      ru: есть чем защищаться ({defence}; {weapon}, {shield})
    value: >-
      shield != none and shield > 0 if defence == Defence.shield
      else weapon != none and weapon.durability != 0 if defence == Defence.block
      else weapon != none or defence.skill != none
    say:
      en: A shield block needs a shield, and a weapon block or a parry a weapon in hand. Nothing blocks at 0 durability.
      ru: >-
        Для блока щитом нужен щит, для блока оружием и парирования — оружие в руках. При прочности 0 блокировать нельзя.

  declare_defence:
    name: {en: Declaring a defence, ru: Заявка защиты}
    text:
      en: >-
        It answers every attack until the round ends, for no Stamina and at no penalty. An attack of your own is then an
        extra action.
      ru: >-
        Она отвечает на все атаки до конца раунда, без траты Усталости и без штрафа. Собственная атака после этого —
        дополнительное действие.
    source: *defence
    ruling:
      en: A defence may be declared at any point of the round, even before your turn, while the main action is unspent.
      ru: Заявить защиту можно в любой момент раунда, даже до своего хода, пока не потрачено основное действие.
    inputs:
      - character
      - defence
      - limb: {name: {en: Chosen limb, ru: Выбранная конечность}, optional: true}
    updates: [character]
    steps:
      - id: main
        require: character.actions == 0
      - id: equipped
        require: can_defend(defence, character.weapon, character.shield)
      - id: named
        require: defence != Defence.limb or (limb != none and limb.limb)
      - {id: action, do: take_action(character)}
      - id: declare
        character.declared: defence
      - {id: limb, character.limb: limb}
    examples:
      - hidden: true
        given: {character: *bandit, defence: dodge}
        expect: {character.declared: dodge, character.actions: 1, character.stamina: 25}
      - {hidden: true, given: {character: {<<: *bandit, actions: 1}, defence: dodge}, refused: true}
      - {hidden: true, given: {character: *bandit, defence: parry}, refused: true}
      - {hidden: true, given: {character: {<<: *bandit, shield: 0}, defence: shield}, refused: true}
      - {hidden: true, given: {character: *bandit, defence: limb, limb: head}, refused: true}

  meet_attack:
    name: {en: Meeting an attack, ru: Ответ на атаку}
    text:
      en: >-
        The defender chooses how to meet one attack before it is rolled, and pays for that. One who is not asked uses
        the defence named beforehand, or else the declared one, or else none.
      ru: >-
        Цель выбирает ответ на одну атаку до её броска и платит за него. Если цель не спрашивают, действует защита,
        названная заранее, иначе заявленная, а иначе никакой.
    source: *defence
    ruling:
      en: >-
        A declared defence that cannot meet this attack, such as a parry against an arrow, counts as none. Any defence
        but the declared one may still be bought for the attack.
      ru: >-
        Заявленная защита, которая против этой атаки бесполезна, например парирование против стрелы, не действует. Любую
        другую защиту на эту атаку по-прежнему можно оплатить.
    terms:
      open: {name: {en: Open defences, ru: Защиты против этой атаки}}
      answers: {name: {en: Possible answers, ru: Возможные ответы}}
      limbs: {name: {en: Arms and legs, ru: Руки и ноги}}
    inputs:
      - character
      - weapon: {name: {en: Attacker's weapon, ru: Оружие атакующего}}
      - defence: {name: {en: Chosen defence, ru: Выбранная защита}, optional: true}
      - limb: {optional: true}
      - modifier: {default: 0}
      - luck: {default: 0}
      - target: {name: {en: Difficulty if undefended, ru: Сложность без защиты}, default: Difficulty.easy.target}
    updates: [character]
    outputs:
      - result: {like: defender}
    reads:
      en: "Meet the attack: choose a defence against {weapon}, with {modifier} and {luck}, and pay for it if need be"
      ru: "Дайте ответ на атаку: выберите защиту ({weapon}; {modifier}, {luck}) и, если нужно, заплатите за неё"
    steps:
      - {id: fight, character.fighting: true}
      - id: open
        open: "[way for way in character.defences if way.arrows] if weapon.kind.arrows else character.defences"
      - id: equipped
        require: defence == none or defence in open
      - id: declared
        when: character.declared != none and character.declared in open
        then:
          - answers: open
          - defence: defence if defence != none else character.declared
        otherwise:
          - answers: "[none] + open"
        say:
          en: If your declared defence is open, it answers unless you choose another. Otherwise you may go undefended.
          ru: Если заявленная защита доступна, действует она, пока не выбрана другая. Иначе можно не защищаться вовсе.
      # The same choice twice, since only a foe's has a `who`: best play makes a player's, and leaves the GM's alone.
      - id: choice
        when: character.player
        then:
          - &choose_defence
            id: defend
            choose: defence
            from: answers
            usually: defence
        otherwise:
          - {<<: *choose_defence, id: foe_defends, who: &gm {en: the GM, ru: мастер}}
        say:
          en: Choose your defence. The GM chooses for a foe.
          ru: Выберите защиту. За врага выбирает мастер.
      - id: extra
        extra: defence != none and defence != character.declared
      - id: pay
        when: extra
        then:
          - character.stamina: extra_actions(character.stamina, 0, 1)
      - id: which_limb
        when: extra and defence == Defence.limb
        then:
          - limbs: "[part for part in Location if part.limb]"
          - when: character.player
            then:
              - &choose_limb
                id: block_with
                choose: limb
                from: limbs
                usually: limb if limb != none else limbs[1]
            otherwise:
              - {<<: *choose_limb, id: foe_blocks_with, who: *gm}
        say:
          en: For a limb block that you did not declare, choose the arm or leg too.
          ru: Для незаявленного блока конечностью выберите ещё руку или ногу.
      - id: note
        result: >-
          Defender(
            hp=character.hp, stun=character.stun, max_hp=character.max_hp, armour=character.armour,
            natural_armour=character.natural_armour, player=character.player, defence=defence, luck=luck, extra=extra,
            limb=limb if limb != none else character.limb, target=target,
            dodge_total=character.dodge_total if defence == Defence.dodge and not extra else none)
        say:
          en: >-
            Take the rest of the {Defender} from your sheet. A declared dodge that was already rolled this round keeps
            its total.
          ru: >-
            Остальное для записи «{Defender}» возьмите из своего листа. Заявленное уклонение, уже брошенное в этом
            раунде, сохраняет свой итог.
      - id: skill
        when: defence != none
        then:
          - ability: >-
              defence.skill if defence.skill != none
              else character.weapon.kind.skill if character.weapon != none else WeaponKind.unarmed.skill
          - result.stat: stat_of(character, ability.stat)
          - result.skill: skill_of(character, ability)
          - result.modifier: roll_modifier(character, ability, modifier)
        say:
          en: >-
            Defend with the skill in {Defence}, or else that of your weapon in hand. Use your {stat_of} and
            {roll_modifier}.
          ru: >-
            Навык защиты указан в таблице «{Defence}», а если нет, берите навык оружия в руках. К нему идут
            «{stat_of}» и «{roll_modifier}».

  make_attack:
    name: {en: One character attacks another, ru: Атака персонажа}
    text:
      en: >-
        Attack with the weapon in hand, unless you name an unarmed blow. The defender chooses a defence before the roll,
        or names one beforehand. The {attack} itself changes no sheet: the steps after it do that.
      ru: >-
        Атакуют оружием в руках, если не назван удар без оружия. Цель выбирает защиту перед броском или называет её
        заранее. Сама «{attack}» листов не меняет: это делают шаги после неё.
    source: *order
    gap:
      en: The GM judges reach and range, and keeps count of arrows and thrown weapons.
      ru: За дистанцией, стрелами и брошенным оружием следит мастер.
    terms:
      guard: {type: Defender, name: {en: Answer, ru: Ответ цели}}
      held: {name: {en: Weapon in hand, ru: Оружие в руках}}
      attempt: {name: {en: Attack, ru: Атака}}
    inputs:
      - attacker: {like: character, name: {en: Attacker, ru: Атакующий}}
      - defender: {like: character, name: {en: Defender, ru: Цель}}
      - defence: {name: {en: Chosen defence, ru: Выбранная защита}, optional: true}
      - strike: {default: normal}
      - aim: {optional: true}
      - modifier: {default: 0}
      - luck: {default: 0}
      - unarmed: {name: {en: Unarmed blow, ru: Удар без оружия}, type: Unarmed, optional: true}
      - limb: {optional: true}
      - defence_modifier: {like: modifier, name: {en: Defender's modifier, ru: Модификатор цели}, default: 0}
      - defence_luck: {like: luck, name: {en: Defender's Luck put in, ru: Вложенная Удача цели}, default: 0}
      - target: {name: {en: Difficulty if undefended, ru: Сложность без защиты}, default: Difficulty.easy.target}
    updates: [attacker, defender]
    outputs:
      - hit: {name: {en: Hit, ru: Цель поражена}, negative: {en: Miss, ru: Промах}, type: bool}
      - location: {optional: true}
      - critical
      - taken
      - may_move
    steps:
      - id: alive
        require: not attacker.dead and not defender.dead
      - id: pool
        require: luck <= attacker.luck and defence_luck <= defender.luck
      - id: action
        extra: take_action(attacker)
      - {held: attacker.weapon, hidden: true}
      - id: weapon
        weapon: >-
          Weapon(unarmed.name, WeaponKind.unarmed, unarmed.damage) if unarmed != none
          else held if held != none
          else Weapon(Unarmed.punch.name, WeaponKind.unarmed, Unarmed.punch.damage)
        say:
          en: Use the unarmed blow that you named, or else your weapon in hand. With neither, punch.
          ru: Бейте названным ударом без оружия, а иначе оружием в руках. Если нет ни того ни другого — кулаком.
      - id: skill
        ability: weapon.kind.skill
      - id: modifier
        modifier: roll_modifier(attacker, ability, modifier)
      - id: answer
        guard: meet_attack(defender, weapon, defence, limb, defence_modifier, defence_luck, target)
      - id: roll
        attempt: >-
          attack(stat_of(attacker, ability.stat), skill_of(attacker, ability), weapon, guard,
                 get(attacker.stats, Stat.body, ordinary_stat), modifier, luck, strike, extra, aim, attacker.player)
        say:
          en: Resolve the {attack}, with that skill and your {stat_of}. The damage bonus comes from your full Body.
          ru: Далее — «{attack}»; в бросок идут этот навык и «{stat_of}». Бонусный урон считают по полному Телосложению.
      - hit: attempt.hit
      - location: attempt.location
      - critical: attempt.critical
      - taken: attempt.taken
      - may_move: attempt.may_move
      - {id: pay, do: "pay_luck(attacker, attempt.luck_spent)"}
      - id: defender_pays
        do: pay_luck(defender, attempt.defender_luck_spent)
      - id: keep_dodge
        when: guard.defence == Defence.dodge and not guard.extra
        then:
          - defender.dodge_total: attempt.dodge_total
      - id: wear
        when: attempt.wear > 0
        then:
          - cases:
              - when: guard.defence == Defence.shield and defender.shield != none
                then:
                  - defender.shield: max(defender.shield - attempt.wear, 0)
              - when: defender.weapon != none and defender.weapon.durability != none
                then:
                  - defender.weapons[defender.in_hand].durability: max(defender.weapon.durability - attempt.wear, 0)
        say:
          en: Mark any durability lost on the shield or weapon that blocked.
          ru: Отметьте потерю прочности у щита или оружия, которым ставили блок.
      - id: harm
        when: hit
        then:
          - id: armour
            defender.armour: attempt.armour
          - id: stun
            when: attempt.stunned
            then: [defender.statuses += Status.stunned]
          - id: damage
            do: suffer_damage(defender, taken)
    examples:
      - text:
          en: The mercenary has acted already, and pays for a second blow. The bandit's declared dodge stands at 12.
          ru: Наёмник уже действовал и платит за второй удар. Итог заявленного уклонения у разбойника — 12.
        given:
          attacker: {<<: *mercenary, actions: 1}
          defender: {<<: *bandit, declared: dodge, dodge_total: 12}
          aim: torso
        dice: [4, 4, 5]
        # 8 + 6 - 3 - 1 + 4 = 14 beats 12. 4 + 5 + 2, less 5 of armour.
        expect: {hit: true, attacker.stamina: 24, defender.hp: 19, defender.armour: {torso: 4}}
      - text:
          en: A bandit throws a punch, and the mercenary chooses to block it with his sword.
          ru: Разбойник бьёт кулаком, и наёмник решает принять удар на меч.
        given: {attacker: *bandit, defender: *mercenary}
        dice: [5, 2]
        choices: [block]
        # 5 + 5 against 14 - 3 + 2.
        expect: {hit: false, defender.stamina: 24, defender.weapons: [{<<: *sword, durability: 9}]}
      # With no Stamina, the declared dodge is the only answer, so nobody is asked.
      - hidden: true
        given: {attacker: *mercenary, defender: {<<: *bandit, stamina: 0, declared: dodge}}
        dice: [2, 8]
        choices: []
        expect: {hit: false}
      # The choice overrules the defence that was named: 5 + 5 misses the undefended 10.
      - hidden: true
        given: {attacker: *bandit, defender: *mercenary, defence: block}
        dice: [5]
        choices: [none]
        expect: {hit: false, defender.stamina: 25}
      # 14 + 2 against 5 + 4 + 8.
      - hidden: true
        given: {attacker: *mercenary, defender: {<<: *bandit, declared: dodge}}
        dice: [2, 8]
        expect: {hit: false, defender.dodge_total: 17, defender.stamina: 25, attacker.actions: 1}
      # 14 - 1 + 2 = 15 beats a bought dodge of 5 + 4 - 3 + 8 = 14.
      - hidden: true
        given: {attacker: *mercenary, defender: *bandit, defence: dodge, aim: torso}
        dice: [2, 8, 1, 1]
        expect: {hit: true, taken: 0, defender.dodge_total: none, defender.stamina: 24, defender.actions: 0}
      # A punch of 5 + 5 against a block of 14 - 3 + 2.
      - hidden: true
        given: {attacker: *bandit, defender: *mercenary, defence: block}
        dice: [5, 2]
        expect: {hit: false, defender.weapons: [{<<: *sword, durability: 9}]}
      - hidden: true
        given: {attacker: *archer, defender: {<<: *mercenary, shield: 4, declared: shield}}
        dice: [2, 5]
        expect: {hit: false, defender.shield: 3, defender.weapons: [*sword]}
      # A parry is no use against the arrow: 10 - 1 + 2 beats 10.
      - hidden: true
        given: {attacker: *archer, defender: {<<: *mercenary, declared: parry}, aim: torso}
        dice: [2, 1, 2, 3]
        expect: {hit: true, defender.hp: 19}
      # 14 - 1 + 4 beats 10 by 7. 6 + 6 + 2 - 5 + 3 leaves -2; a 6 fails the stun save, and a 5 passes the death save.
      - hidden: true
        given: {attacker: *mercenary, defender: {<<: *bandit, hp: 10}, aim: torso}
        dice: [4, 6, 6, 6, 5]
        expect: {critical: simple, defender.hp: -2, defender.statuses: [stunned], defender.saves_passed: 1}
      # A kick of 8 - 1 + 4 beats 10, for 3 + 4 - 5.
      - hidden: true
        given: {attacker: *mercenary, defender: *bandit, unarmed: kick, aim: torso}
        dice: [4, 3]
        expect: {taken: 2}
      - hidden: true
        given: {attacker: *mercenary, defender: {<<: *bandit, stamina: 0}, defence: dodge}
        refused: true
      - {hidden: true, given: {attacker: *archer, defender: *mercenary, defence: parry}, refused: true}
      - {hidden: true, given: {attacker: *mercenary, defender: {<<: *bandit, dead: true}}, refused: true}
