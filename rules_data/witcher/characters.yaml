# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: A character in play, ru: Персонаж в игре}
text:
  en: >-
    Players' characters and foes are kept on the same play sheet. A rule that takes a character reads its numbers from
    there, and marks there what was spent or lost.
  ru: >-
    Для персонажей игроков и для врагов игровой лист один и тот же. Правило, которому нужен персонаж, берёт числа
    оттуда и там же отмечает траты и потери.

x-sources:
  - &sheet
    en: Rubaily guide, steps 3–5
    ru: Руководство «Рубайлы», шаги 3–5
  - &checks
    en: Rubaily guide, on skill checks
    ru: Руководство «Рубайлы», о проверках навыков

x-doctor: &doctor
  name: {en: Anna, ru: Анна}
  race: human
  homeland: redania
  family: scholar
  profession: doctor
  stats: {intelligence: 8, reflexes: 6, dexterity: 6, body: 6, speed: 6, empathy: 7, craft: 9, will: 7, luck: 5}
  class_rank: 6
  skills:
    {alchemy: 6, business: 2, charisma: 4, courage: 3, deduction: 5, human_perception: 5, resist_coercion: 3,
     small_blades: 4, social_etiquette: 2, wilderness_survival: 4, first_aid: 6, education: 4, dodge: 4}
  money: 900
x-scout: &scout
  {name: {en: Scout, ru: Лазутчик}, player: true, stats: {dexterity: 8}, skills: {stealth: 4}, hp: 25, stamina: 25,
   luck: 3}
x-sentry: &sentry {name: {en: Sentry, ru: Часовой}, skills: {awareness: 6}, hp: 25, stamina: 25}

terms:
  character: {name: {en: Character, ru: Персонаж}, type: Character}
  weapons: {name: {en: Weapons, ru: Оружие}, type: list of Weapon}
  shield: {name: {en: Shield's durability, ru: Прочность щита}, type: int, min: 0}
  listed_hp: {name: {en: Hit points in the stat block, ru: Хиты по описанию}, type: int, min: 1}
  branch: {name: {en: Tree skill, ru: Навык дерева}, type: TreeSkill}
  with_humans:
    name: {en: Dealing with humans, ru: Общение с людьми}
    negative: {en: Not dealing with humans, ru: Общение не с людьми}
    type: bool

rules:
  ordinary_stat:
    name: {en: An ordinary stat, ru: Обычная характеристика}
    source: *sheet
    hidden: true
    value: 5

  Character:
    character: true
    name: {en: Play sheet, ru: Игровой лист}
    text:
      en: >-
        Fill it in from a new character's sheet ({make_character}), or for a foe ({make_foe}). Stats and ranks are
        written at their full values; wounds and load are taken off whenever one is used. A stat left blank is
        {ordinary_stat}. The weapon in hand is given by its number in the list, or 0 for none.
      ru: >-
        Его заполняют по листу нового персонажа («{make_character}») или для врага («{make_foe}»). Характеристики и
        ранги пишут полными: раны и перегрузку учитывают при каждом применении. Невписанная характеристика равна
        {ordinary_stat}. Оружие в руках указывают номером в списке, а 0 значит, что руки пусты.
    source: *sheet
    ruling:
      en: >-
        A stat left blank is {ordinary_stat}. Hit points from a stat block replace those that Body and Will give. The
        pool of a dying character drops to the divided Luck, and fills again only with a new scene.
      ru: >-
        Невписанная характеристика равна {ordinary_stat}. Хиты из описания врага заменяют те, что дают Телосложение
        и Воля. На пороге смерти запас Удачи падает до её разделённого значения и пополняется только в новой сцене.
    fields:
      - name: {name: {en: Name, ru: Имя}, optional: true}
      - player: {default: false}
      - race: {optional: true}
      - profession: {optional: true}
      - stats: {min: 0, default: {}}
      - skills: {min: 0, default: {}}
      - skill_bonuses: {default: {}}
      - class_rank: {default: 0}
      - tree_ranks:
          {name: {en: Ranks in the tree, ru: Ранги в дереве}, type: map of TreeSkill to int, min: 0, default: {}}
      - points: {default: 0}
      - reputation: {default: 0}
      - vigor: {default: 0}
      - spells: {name: {en: Magic known, ru: Известные чары}, type: list of Spell, default: []}

      - listed_hp: {optional: true}
      - hp: {track: {max: max_hp}}
      - stamina: {track: {min: 0, max: max_stamina}}
      - luck: {name: {en: Luck in the pool, ru: Запас Удачи}, default: 0, track: {min: 0, max: max_luck}}
      - statuses: {name: {en: Statuses, ru: Отметки}, type: list of Status, default: [], distinct: true}
      - saves_passed: {name: {en: Death saves passed, ru: Удавшиеся броски от смерти}, type: int, min: 0, default: 0}
      - dead: {name: {en: Dead, ru: Мёртв}, negative: {en: Alive, ru: Жив}, type: bool, default: false}

      - armour: {min: 0, default: {}}
      - natural_armour: {default: 0}
      - weapons: {default: []}
      - in_hand: {name: {en: Number of the weapon in hand, ru: Номер оружия в руках}, type: int, min: 0, default: 1}
      - shield: {optional: true}
      - gear: {name: {en: Gear carried, ru: Поклажа}, type: list of Item, default: []}
      - money: {default: 0}

      - fighting:
          {name: {en: In a fight, ru: В бою}, negative: {en: Not in a fight, ru: Вне боя}, type: bool, default: false}
      - initiative: {name: {en: Initiative, ru: Инициатива}, type: int, default: 0}
      - actions: {name: {en: Actions this round, ru: Действий за раунд}, type: int, min: 0, default: 0}
      - declared: {like: defence, name: {en: Declared defence, ru: Заявленная защита}, optional: true}
      - limb: {like: location, name: {en: Blocking limb, ru: Чем закрывается}, optional: true}
      - dodge_total: {like: total, name: {en: Dodge already rolled, ru: Готовый итог уклонения}, optional: true}
      - earlier_cost: {like: cost, name: {en: Cost attempted this round, ru: Цена прежних чар за раунд}, default: 0}
      - saved:
          name: {en: Safe from death this round, ru: Бросок от смерти в этом раунде сделан}
          negative: {en: Not yet safe this round, ru: Броска от смерти в этом раунде не было}
          type: bool
          default: false

      - max_hp: {value: "listed_hp if listed_hp != none else derived_for(stats, race).hp"}
      - max_stamina:
          name: {en: Full Stamina, ru: Максимум Усталости}
          value: derived_for(stats, race).stamina
      - max_luck:
          name: {en: Full Luck, ru: Максимум Удачи}
          value: stat_as_it_stands(stats, Stat.luck, condition)
      - recovery: {value: "derived_for(stats, race).recovery"}
      - stun: {value: "derived_for(stats, race).stun"}
      - carry_limit: {value: "derived_for(stats, race).carry_limit"}
      - melee_bonus: {value: "derived_for(stats, race).melee_bonus"}
      - gear_weight:
          name: {en: Weight of the gear, ru: Вес поклажи}
          unit: kg
          value: sum(item.weight * item.quantity for item in gear)
      - encumbrance: {value: "encumbrance_penalty(gear_weight, carry_limit)"}
      - condition: {value: "wound_condition(hp, max_hp)"}
      - speed:
          name: {en: Current Speed, ru: Текущая Скорость}
          value: stat_as_it_stands(stats, Stat.speed, condition, encumbrance)
      - run: {value: "round_movement(speed, true)"}
      - leap: {value: "leap_at_speed(stats, speed)"}
      - weapon:
          name: {en: Weapon in hand, ru: Оружие в руках}
          optional: true
          value: weapon_by_number(weapons, in_hand)
      - defences:
          name: {en: Defences at hand, ru: Доступные защиты}
          text:
            en: Those that you are equipped for. Any but the declared one also needs {extra_action_cost} Stamina.
            ru: Те, для которых есть снаряжение. На любую, кроме заявленной, нужна ещё {extra_action_cost} Усталости.
          value: defences_within_means(weapon, shield, declared, stamina)
      - needs_aid:
          name: {en: Needs first aid, ru: Нужна первая помощь}
          negative: {en: Needs no first aid, ru: Первая помощь не нужна}
          value: condition == Condition.dying and not dead and Status.tended not in statuses

  Status:
    name: {en: Statuses, ru: Отметки}
    text:
      en: Mark these on the play sheet while they last.
      ru: Держите их в игровом листе, пока они действуют.
    source: &wounds
      en: Rubaily guide, "Wounds and death"
      ru: Руководство «Рубайлы», «Ранения и смерть»
    ruling:
      en: Being stunned changes no roll by itself. It lasts until the GM ends it, or the fight is over.
      ru: Само по себе оглушение бросков не меняет. Оно длится, пока его не снимет мастер или не кончится бой.
    rows:
      stunned:
        name: {en: Stunned, ru: Оглушён}
        text:
          en: Failed a {stun_save}. The GM says what that does.
          ru: Провалена «{stun_save}». Последствия определяет мастер.
      tended:
        name: {en: Tended, ru: Перевязан}
        text:
          en: Was given {first_aid} this round, and makes no more death saves.
          ru: В этом раунде оказана «{first_aid}», и броски от смерти больше не нужны.
        effects:
          close_round:
            - character.hp: revived_hp
            - character.statuses -= Status.tended

  end_status:
    name: {en: Ending a status, ru: Снятие отметки}
    text: {en: The GM says when a status has passed., ru: "Когда снять отметку, решает мастер."}
    source: *wounds
    inputs: [character, {status: {name: {en: Status, ru: Отметка}, type: Status}}]
    updates: [character]
    steps:
      - {id: end, do: character.statuses -= status}
    examples:
      - hidden: true
        given: {character: {<<: *scout, statuses: [stunned]}, status: stunned}
        expect: {character.statuses: []}

  derived_for:
    name: {en: Lasting values, ru: Постоянные значения}
    text:
      en: These come from the full stats, with no regard to wounds or load.
      ru: Их считают по полным характеристикам, без учёта ран и перегрузки.
    source: *sheet
    inputs: [stats, {race: {optional: true}}]
    reads: {en: the Derived values, ru: Производные характеристики}
    value: >-
      derived_stats(get(stats, Stat.body, ordinary_stat), get(stats, Stat.will, ordinary_stat),
                    get(stats, Stat.speed, ordinary_stat), race if race != none else Race.human)

  stat_as_it_stands:
    name: {en: A stat as it stands, ru: Характеристика сейчас}
    source: *wounds
    inputs: [stats, attribute, condition, {encumbrance: {default: 0}}]
    reads:
      en: "{attribute} after any wounds and load"
      ru: "{attribute} с учётом ран и груза"
    value: current_stat(attribute, get(stats, attribute, ordinary_stat), condition, encumbrance)

  leap_at_speed:
    name: {en: Leap at current Speed, ru: Прыжок при текущей Скорости}
    source: *sheet
    inputs: [stats, {speed: {name: {en: Current Speed, ru: Текущая Скорость}}}]
    reads:
      en: as in the Derived values, at {speed}
      ru: как в производных характеристиках, но в расчёт идёт {speed}
    unit: m
    value: derived_stats(get(stats, Stat.body, ordinary_stat), get(stats, Stat.will, ordinary_stat), speed).leap

  weapon_by_number:
    name: {en: A weapon by its number, ru: Оружие по номеру}
    source: *sheet
    inputs: [weapons, {in_hand: {name: {en: Number of the weapon in hand, ru: Номер оружия в руках}, type: int}}]
    reads:
      en: the one with that number among the {weapons}
      ru: по номеру в списке «{weapons}»
    value: weapons[in_hand] if 1 <= in_hand <= count(weapons) else none

  defences_within_means:
    name: {en: Defences within your means, ru: Посильные защиты}
    source: *sheet
    inputs:
      - weapon: {name: {en: Weapon in hand, ru: Оружие в руках}, optional: true}
      - shield: {optional: true}
      - declared: {like: defence, name: {en: Declared defence, ru: Заявленная защита}, optional: true}
      - stamina
    reads:
      en: those allowed by {weapon}, {shield} and {stamina}
      ru: те, что позволяют {weapon}, {shield} и {stamina}
    value: >-
      [defence for defence in Defence
       if can_defend(defence, weapon, shield) and (defence == declared or stamina >= extra_action_cost)]

  make_character:
    name: {en: Bringing a character into play, ru: Ввод персонажа в игру}
    text:
      en: >-
        Give the figures of the weapons, armour and shield separately. Their price and weight are among the purchases.
      ru: Свойства оружия, брони и щита укажите отдельно. Их цена и вес уже учтены в покупках.
    source: *sheet
    terms:
      finished: {name: {en: Finished character, ru: Готовый персонаж}}
      bonus: {name: {en: Origin bonus, ru: Бонус происхождения}, signed: true}
    inputs:
      - sheet
      - weapons: {default: []}
      - armour: {default: {}}
      - shield: {optional: true}
    outputs:
      - result: {like: character}
    steps:
      - id: finish
        finished: finish_character(sheet)
      - id: copy
        result: >-
          Character(
            name=sheet.name, player=true, race=sheet.race, profession=sheet.profession, stats=finished.stats,
            skills=sheet.skills, class_rank=finished.class_rank, reputation=finished.reputation, vigor=finished.vigor,
            spells=sheet.spells, hp=finished.hp, stamina=finished.stamina, luck=finished.stats.luck, armour=armour,
            natural_armour=finished.natural_armour, weapons=weapons, shield=shield, gear=sheet.purchases,
            money=finished.money)
        say:
          en: >-
            Copy it to a {Character}, with the ranks as bought and the purchases as gear. Add the weapons, armour and
            shield. Hit points, Stamina and Luck start full.
          ru: >-
            Перенесите всё в «{Character}»: ранги — как куплены, покупки — в поклажу. Впишите оружие, броню и щит. Хиты,
            Усталость и Удача вначале полные.
      - id: bonuses
        for: ability
        in: finished.skills
        do:
          - bonus: finished.skills[ability] - get(sheet.skills, ability, 0)
          - when: bonus != 0
            then:
              - result.skill_bonuses[ability]: bonus
        say:
          en: Write each skill's origin bonus apart from its rank.
          ru: Бонусы происхождения запишите отдельно от рангов.
    examples:
      - hidden: true
        given: {sheet: *doctor, armour: {torso: 3}}
        expect:
          result.player: true
          result.hp: 30
          result.stamina: 30
          result.luck: 5
          result.stun: 60
          result.run: 18
          result.skills.education: 4
          result.skill_bonuses: {deduction: 1, education: 2}
          result.armour: {torso: 3}
      # 90 kg against 6 × 10 + 25 is one point off Speed 6.
      - hidden: true
        given:
          sheet: {<<: *doctor, race: dwarf, family: peasant, purchases: [{name: Anvil, price: 100, weight: 90}]}
        expect: {result.luck: 6, result.natural_armour: 2, result.encumbrance: 1, result.run: 15, result.money: 800}
      - {hidden: true, given: {sheet: {<<: *doctor, class_rank: 7}}, refused: true}

  make_foe:
    name: {en: Bringing a foe into play, ru: Ввод врага в игру}
    text:
      en: A foe needs only the stats and skills that will matter, and keeps to no limits.
      ru: Врагу хватит тех характеристик и навыков, которые пригодятся; никаких пределов у него нет.
    source: *sheet
    gap:
      en: The GM supplies the foes, since the guide lists none.
      ru: "Врагов готовит мастер: в руководстве их нет."
    inputs:
      - name: {name: {en: Name, ru: Имя}}
      - stats: {default: {}}
      - skills: {default: {}}
      - weapons: {default: []}
      - armour: {default: {}}
      - shield: {optional: true}
      - natural_armour: {default: 0}
      - listed_hp: {optional: true}
    outputs:
      - result: {like: character}
    steps:
      - id: copy
        result: >-
          Character(name=name, stats=stats, skills=skills, weapons=weapons, armour=armour, shield=shield,
                    natural_armour=natural_armour, listed_hp=listed_hp, hp=0, stamina=0)
        say:
          en: Write these on a {Character}. Hit points, Stamina and Luck start full.
          ru: Впишите всё это в «{Character}». Хиты, Усталость и Удача вначале полные.
      - {id: hp, result.hp: result.max_hp, hidden: true}
      - {id: luck, result.luck: result.max_luck, hidden: true}
      - {id: stamina, result.stamina: result.max_stamina, hidden: true}
    examples:
      - hidden: true
        given: {name: Bandit, stats: {body: 7}}
        expect: {result.hp: 30, result.stamina: 30, result.luck: 5, result.melee_bonus: 2, result.player: false}
      - {hidden: true, given: {name: Troll, listed_hp: 80}, expect: {result.hp: 80, result.stamina: 25}}

  stat_of:
    name: {en: Current stat, ru: Текущая характеристика}
    text:
      en: Every roll from the play sheet uses it, so a wound counts from the next roll on.
      ru: Её берут для любого броска по игровому листу, так что рана сказывается уже на следующем броске.
    source: *wounds
    inputs: [character, attribute]
    reads:
      en: the current value of {attribute}
      ru: "{attribute} с учётом ран и груза"
    value: >-
      current_stat(attribute, get(character.stats, attribute, ordinary_stat), character.condition,
                   character.encumbrance)
    say:
      en: Take the stat from your sheet, and lower it for your encumbrance and your condition ({current_stat}).
      ru: Возьмите характеристику из своего листа и снизьте её за перегрузку и состояние («{current_stat}»).
    examples:
      - {hidden: true, given: {character: *scout, attribute: dexterity}, expect: 8}
      - {hidden: true, given: {character: {<<: *scout, hp: 5}, attribute: dexterity}, expect: 4}
      - {hidden: true, given: {character: {<<: *sentry, hp: -1}, attribute: body}, expect: 1}

  skill_of:
    name: {en: Skill with its bonus, ru: Навык с бонусом}
    text:
      en: A skill's rank and its origin bonus are written apart, and are both added to a roll.
      ru: Ранг навыка и бонус происхождения пишут отдельно, а в бросок идёт их сумма.
    source: *checks
    inputs: [character, ability]
    value: get(character.skills, ability, 0) + get(character.skill_bonuses, ability, 0)

  roll_modifier:
    name: {en: Personal modifier, ru: Личный модификатор}
    text:
      en: It applies to every skill roll from the play sheet, attacks and defences included.
      ru: Действует на любой бросок навыка по игровому листу, в том числе на атаку и защиту.
    source: *checks
    inputs:
      - character
      - ability: {optional: true}
      - modifier: {default: 0}
      - with_humans: {default: false}
    outputs: [modifier]
    reads:
      en: Adjust {modifier} for race and statuses
      ru: Учтите расу и отметки в значении «{modifier}»
    steps:
      - {id: effects, do: "apply_effects(character.race, character.statuses)"}

  pay_luck:
    name: {en: Paying Luck, ru: Оплата Удачей}
    source: *sheet
    inputs: [character, {luck_spent: {min: 0}}]
    updates: [character]
    reads:
      en: Pay from the pool for the {luck_spent}
      ru: Уменьшите запас на значение «{luck_spent}»
    steps:
      - id: pay
        when: luck_spent > 0
        then:
          - character.luck: spend_luck(character.luck, luck_spent)
    examples:
      - hidden: true
        given: {character: {hp: 20, stamina: 20, luck: 3}, luck_spent: 2}
        expect: {character.luck: 1}

  make_check:
    name: {en: A character's check, ru: Проверка персонажа}
    text:
      en: Use it for any general skill. The GM says whether it takes an action.
      ru: Годится для любого общего навыка. Занимает ли она действие, решает мастер.
    source: *checks
    inputs:
      - character
      - ability
      - target
      - modifier: {default: 0}
      - luck: {default: 0}
      - with_humans: {default: false}
      - as_action:
          name: {en: The check takes an action, ru: Проверка занимает действие}
          negative: {en: The check takes no action, ru: Проверка не занимает действия}
          type: bool
          default: false
    updates: [character]
    outputs: [success, total]
    steps:
      - &alive
        id: alive
        require: not character.dead
      - &pool
        id: pool
        require: luck <= character.luck
      - id: action
        when: as_action
        then:
          - modifier: act_with_skill(character, modifier)
      - id: modifier
        modifier: roll_modifier(character, ability, modifier, with_humans)
      - id: roll
        attempt: check(stat_of(character, ability.stat), skill_of(character, ability), target, modifier, luck)
      - {id: pay, do: "pay_luck(character, attempt.luck_spent)"}
      - success: attempt.success
      - total: attempt.total
    examples:
      - text:
          en: A badly wounded scout crawls past a camp, on half his Dexterity and two points of Luck.
          ru: Тяжело раненный лазутчик ползёт мимо лагеря; у него половина Ловкости и два очка Удачи в броске.
        given: {character: {<<: *scout, hp: 5}, ability: stealth, target: 14, luck: 2}
        dice: [5]
        # 8 / 2 + 4 + 2 + 5.
        expect: {success: true, total: 15, character.luck: 1}
      - hidden: true
        given: {character: {<<: *scout, race: human}, ability: persuasion, target: 10, with_humans: true}
        dice: [5]
        expect: {total: 11}
      - hidden: true
        given: {character: {<<: *scout, race: elf}, ability: persuasion, target: 10, with_humans: true}
        dice: [5]
        expect: {total: 10}
      - hidden: true
        given: {character: {<<: *scout, fighting: true, actions: 1}, ability: stealth, target: 14, as_action: true}
        dice: [5]
        expect: {total: 14, character.stamina: 24}
      - {hidden: true, given: {character: *scout, ability: stealth, target: 14, luck: 4}, refused: true}
      - {hidden: true, given: {character: {<<: *scout, dead: true}, ability: stealth, target: 14}, refused: true}

  class_rank_of:
    name: {en: Rank in a class or tree skill, ru: Ранг классового навыка или навыка дерева}
    text:
      en: Name a tree skill, or none for the class skill itself.
      ru: Назовите навык дерева; если он не назван, берут сам классовый навык.
    source: *sheet
    inputs: [character, {branch: {optional: true}}]
    outputs:
      - result: {like: rank}
    reads:
      en: your rank in the {branch} or class skill
      ru: ваш ранг ({branch} или классовый навык)
    steps:
      - id: open
        require: >-
          character.profession != none and (branch == none
          or tree_skill_open(branch, character.profession, character.class_rank, character.tree_ranks))
      - id: rank
        result: character.class_rank if branch == none else get(character.tree_ranks, branch, 0)
    examples:
      - {hidden: true, given: {character: {<<: *scout, profession: doctor, class_rank: 5}}, expect: 5}

  make_class_check:
    name: {en: A class skill check, ru: Проверка классового навыка}
    text:
      en: Name a tree skill, or none for the class skill itself. In a fight it takes an action.
      ru: Назовите навык дерева; если он не назван, проверяют сам классовый навык. В бою это занимает действие.
    source: *checks
    ruling:
      en: In a fight a class or tree skill takes an action.
      ru: В бою классовый навык и навык дерева занимают действие.
    inputs:
      - character
      - target
      - branch: {optional: true}
      - modifier: {default: 0}
      - luck: {default: 0}
    updates: [character]
    outputs: [success, total]
    steps:
      - *alive
      - *pool
      - id: trained
        require: character.profession != none
      - id: stat
        stat: stat_of(character, character.profession.stat)
      - id: action
        modifier: act_with_skill(character, roll_modifier(character, modifier=modifier))
      - id: roll
        attempt: check(stat, class_rank_of(character, branch), target, modifier, luck)
      - {id: pay, do: "pay_luck(character, attempt.luck_spent)"}
      - success: attempt.success
      - total: attempt.total
    examples:
      - hidden: true
        given: {character: &healer {<<: *scout, profession: doctor, class_rank: 5}, target: 14, luck: 1}
        dice: [4]
        expect: {success: true, total: 15, character.luck: 2}
      - {hidden: true, given: {character: *healer, target: 14, branch: diagnosis}, dice: [4], expect: {total: 9}}
      - {hidden: true, given: {character: *healer, target: 14, branch: wound_opening}, refused: true}

  make_opposed_check:
    name: {en: One character against another, ru: Персонаж против персонажа}
    text:
      en: Each side rolls its own skill. If it takes an action in a fight, count that separately ({take_action}).
      ru: Каждая сторона бросает свой навык. Если в бою на это уходит действие, учтите его отдельно («{take_action}»).
    source: *checks
    terms:
      opposing_base: {name: {en: Opponent's roll bonus, ru: Бонус броска противника}}
    inputs:
      - character
      - opponent: {like: character, name: {en: Opponent, ru: Противник}}
      - ability
      - opposing_ability: {like: ability, name: {en: Opponent's skill, ru: Навык противника}}
      - modifier: {default: 0}
      - opposing_modifier: {like: modifier, name: {en: Opponent's modifier, ru: Модификатор противника}, default: 0}
      - luck: {default: 0}
      - opposing_luck: {like: luck, name: {en: Opponent's Luck put in, ru: Вложенная Удача противника}, default: 0}
    updates: [character, opponent]
    outputs: [success, margin]
    steps:
      - id: alive
        require: not character.dead and not opponent.dead
      - id: pool
        require: luck <= character.luck and opposing_luck <= opponent.luck
      - id: base
        base: >-
          stat_of(character, ability.stat) + skill_of(character, ability)
          + roll_modifier(character, ability, modifier, opponent.race == Race.human)
        say:
          en: >-
            For your roll bonus, add up your {stat_of}, your {skill_of} and the modifier, with whatever your race and
            statuses give.
          ru: Ваш бонус броска — это «{stat_of}», «{skill_of}» и модификатор, со всем, что дают ваша раса и отметки.
      - id: opposing_base
        opposing_base: >-
          stat_of(opponent, opposing_ability.stat) + skill_of(opponent, opposing_ability)
          + roll_modifier(opponent, opposing_ability, opposing_modifier, character.race == Race.human)
        say:
          en: The opponent does the same.
          ru: То же делает противник.
      - id: roll
        attempt: opposed_check(base, opposing_base, luck, opposing_luck, character.player, opponent.player)
      - {id: pay, do: "pay_luck(character, attempt.luck_spent)"}
      - id: opposing_pay
        do: pay_luck(opponent, attempt.opposing_luck_spent)
      - success: attempt.success
      - margin: attempt.margin
    examples:
      # 8 + 4 + 1 + 4 ties with 5 + 6 + 6, and the player wins.
      - hidden: true
        given: {character: *scout, opponent: *sentry, ability: stealth, opposing_ability: awareness, luck: 1}
        dice: [4, 6]
        expect: {success: true, margin: 0, character.luck: 2}
      - hidden: true
        given: {character: *sentry, opponent: *scout, ability: awareness, opposing_ability: stealth, opposing_luck: 1}
        dice: [6, 4]
        expect: {success: false, margin: 0, opponent.luck: 2}

  start_scene:
    name: {en: A new scene, ru: Новая сцена}
    text:
      en: Only Luck comes back with a scene. Hit points and Stamina need rest.
      ru: С новой сценой возвращается только Удача. Хитам и Усталости нужен отдых.
    source: *sheet
    inputs: [characters]
    updates: [characters]
    steps:
      - {id: peace, do: end_fight(characters)}
      - id: each
        for: character
        in: characters
        do:
          - {id: luck, character.luck: character.max_luck}
    examples:
      - hidden: true
        given: {characters: [{<<: *scout, hp: 9, luck: 0, fighting: true, actions: 2}]}
        expect: {characters: [{<<: *scout, hp: 9, luck: 5}]}
