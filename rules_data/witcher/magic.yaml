# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Magic, ru: Магия}

x-sources:
  - &magic
    en: Rubaily guide, "Magic"
    ru: Руководство «Рубайлы», «Магия»

# A made-up spell and caster for the examples.
x-blessing: &blessing {kind: invocation, target: 14, cost: 3}
x-priestess: &priestess
  name: {en: Priestess, ru: Жрица}
  player: true
  stats: {will: 7}
  skills: {spell_casting: 4}
  vigor: 2
  spells: [*blessing]
  hp: 30
  stamina: 30

terms:
  spell: {name: {en: Spell, ru: Чары}, type: Spell}
  cost: {name: {en: Stamina cost, ru: Цена в Усталости}, type: int, min: 0}
  vigor:
    name: {en: Vigor, ru: Энергия}
    text:
      en: How much Stamina can go into magic without harm to the caster.
      ru: Сколько Усталости можно вложить в магию без вреда для себя.
    type: int
    min: 0

rules:
  Magic:
    name: {en: Kinds of magic, ru: Виды чар}
    text: {en: Each kind is cast with its own skill., ru: Каждому виду нужен свой навык.}
    source: *magic
    columns:
      - skill: Skill
    rows:
      invocation: {name: {en: Invocation, ru: Заклинание}, skill: spell_casting}
      ritual: {name: {en: Ritual, ru: Ритуал}, skill: ritual_crafting}
      hex: {name: {en: Hex, ru: Проклятие}, skill: hex_weaving}

  Spell:
    name: {en: Spell, ru: Чары}
    text:
      en: Note these in the inventory for each invocation, ritual and hex. The rulebook has priests' magic on p. 109.
      ru: >-
        Запишите это в инвентарь для каждого заклинания, ритуала и проклятия. Магия священника описана на стр. 109 книги
        правил.
    source: *magic
    gap:
      en: The GM supplies the spells from the rulebook, since the guide lists none.
      ru: "Сами чары мастер берёт из книги правил: в руководстве их нет."
    fields:
      - name: {optional: true}
      - kind: {name: {en: Kind, ru: Вид}, type: Magic}
      - target
      - cost

  overcast_rate:
    name: {en: Hit points per point over Vigor, ru: Хитов за очко сверх Энергии}
    source: *magic
    hidden: true
    value: 5

  overcast_damage:
    name: {en: Going over Vigor, ru: Превышение Энергии}
    text:
      en: >-
        Magic that costs more than the caster's Vigor takes hit points, and armour does not help. Add up all the magic
        attempted in one round; out of combat each casting stands alone.
      ru: >-
        Чары, цена которых выше Энергии, отнимают у заклинателя хиты, и броня не защищает. Складывайте цену всех попыток
        за раунд; вне боя каждую считают отдельно.
    source: *magic
    ruling:
      en: Add up all the magic attempted in one round; out of combat each casting stands alone. Armour does not help.
      ru: Складывайте цену всех чар за раунд; вне боя каждую попытку считают отдельно. Броня не защищает.
    screen: true
    inputs: [cost, vigor]
    reads:
      en: "{overcast_rate} for each point of {cost} over {vigor}"
      ru: "{overcast_rate} за каждое очко, на которое {cost} больше, чем {vigor}"
    value: overcast_rate * max(cost - vigor, 0)
    examples:
      - text:
          en: A priest calls on more power than he can bear.
          ru: Священник призывает больше силы, чем может вынести.
        given: {cost: 5, vigor: 2}
        expect: 15
      - {hidden: true, given: {cost: 2, vigor: 2}, expect: 0}
      - {hidden: true, given: {cost: 1, vigor: 2}, expect: 0}
      - {hidden: true, given: {cost: 1, vigor: 0}, expect: 5}

  cast:
    name: {en: Casting, ru: Сотворение чар}
    text:
      en: >-
        Roll {Magic.invocation.skill} for an invocation, {Magic.ritual.skill} for a ritual and {Magic.hex.skill} for a
        hex. The magic works on a success, but going over Vigor hurts either way.
      ru: >-
        Для заклинания нужен навык «{Magic.invocation.skill}», для ритуала — «{Magic.ritual.skill}», для проклятия —
        «{Magic.hex.skill}». Чары действуют при успехе, а превышение Энергии ранит при любом исходе.
    source: *magic
    ruling:
      en: Stamina is paid only on a success, but going over Vigor hurts on every attempt.
      ru: Усталость тратится только при успехе, а превышение Энергии ранит при любой попытке.
    inputs:
      - stat
      - skill
      - spell
      - stamina
      - vigor
      - earlier_cost: {like: cost, name: {en: Cost attempted this round, ru: Цена прежних чар за раунд}, default: 0}
      - modifier: {default: 0}
      - luck: {default: 0}
    outputs:
      - success
      - stamina
      - hp_lost: {name: {en: Hit points lost, ru: Потеряно хитов}, type: int}
      - luck_spent
    terms:
      round_harm: {name: {en: Harm for the whole round, ru: Урон за весь раунд}}
      earlier_harm: {name: {en: Already lost this round, ru: Уже потеряно за раунд}}
    reads:
      en: Roll for Casting {spell} with {stat} + {skill + modifier}, given {stamina}, {vigor} and {earlier_cost}
      ru: >-
        Сотворите чары: в бросок идут {stat} + {skill + modifier}, в расчёт — {spell}, {stamina}, {vigor} и
        {earlier_cost}
    steps:
      - require: spell.cost <= stamina
      - id: roll
        attempt: check(stat, skill, spell.target, modifier, luck)
      - success: attempt.success
      - luck_spent: attempt.luck_spent
      - id: pay
        when: success
        then:
          - stamina: stamina - spell.cost
      - round_harm: overcast_damage(earlier_cost + spell.cost, vigor)
      - earlier_harm: overcast_damage(earlier_cost, vigor)
      - id: overcast
        hp_lost: round_harm - earlier_harm
    examples:
      - text:
          en: A priestess blesses a field, at a cost just over her Vigor.
          ru: Жрица благословляет поле, и цена чар чуть выше её Энергии.
        given: {stat: 7, skill: 4, spell: *blessing, stamina: 30, vigor: 2}
        dice: [4]
        expect: {success: true, stamina: 27, hp_lost: 5}
      - hidden: true
        given: {stat: 7, skill: 4, spell: *blessing, stamina: 30, vigor: 2}
        dice: [3]
        expect: {success: false, stamina: 30, hp_lost: 5}
      - hidden: true
        given: {stat: 7, skill: 4, spell: *blessing, stamina: 3, vigor: 2, earlier_cost: 3}
        dice: [9]
        expect: {stamina: 0, hp_lost: 15}
      - {hidden: true, given: {stat: 7, skill: 4, spell: *blessing, stamina: 2, vigor: 2}, refused: true}

  cast_spell:
    name: {en: A character casts, ru: Чары персонажа}
    text:
      en: Name the spell by its number among those on the {Character}. What it does is in its description.
      ru: Чары называют по номеру, под которым они вписаны в «{Character}». Что они делают, сказано в их описании.
    source: *magic
    ruling:
      en: >-
        In a fight any casting takes an action. If it is an extra one, that Stamina is paid first, and is no part of the
        cost.
      ru: >-
        В бою любые чары занимают действие. Если оно дополнительное, Усталость за него платят заранее, и в цену чар она
        не входит.
    inputs:
      - caster: {like: character, name: {en: Caster, ru: Заклинатель}}
      - number: {name: {en: Number of the spell, ru: Номер чар}, type: int, min: 1, default: 1}
      - modifier: {default: 0}
      - luck: {default: 0}
    updates: [caster]
    outputs:
      - success
      - hp_lost: {name: {en: Hit points lost, ru: Потеряно хитов}, type: int}
    steps:
      - id: alive
        require: not caster.dead
      - id: known
        require: number <= count(caster.spells)
      - id: pool
        require: luck <= caster.luck
      - spell: caster.spells[number]
      - id: skill
        ability: spell.kind.skill
      - id: action
        modifier: act_with_skill(caster, roll_modifier(caster, ability, modifier))
      - id: roll
        attempt: >-
          cast(stat_of(caster, ability.stat), skill_of(caster, ability), spell, caster.stamina, caster.vigor,
               caster.earlier_cost, modifier, luck)
      - success: attempt.success
      - hp_lost: attempt.hp_lost
      - {id: pay, do: "pay_luck(caster, attempt.luck_spent)"}
      - id: tire
        caster.stamina: attempt.stamina
        say: {en: Mark the Stamina that is left., ru: Запишите остаток Усталости.}
      - id: count
        when: caster.fighting
        then: [caster.earlier_cost += spell.cost]
      - id: overcast
        do: suffer_damage(caster, hp_lost)
    examples:
      - text:
          en: >-
            The priestess tries her blessing a second time in one round. It fails, and all of its cost is over her
            Vigor.
          ru: Жрица второй раз за раунд пробует благословение. Оно не удаётся, а вся его цена идёт сверх Энергии.
        given: {caster: {<<: *priestess, fighting: true, actions: 1, earlier_cost: 3}}
        dice: [6]
        # 7 + 4 - 3 + 6 only equals 14. 3 points × 5.
        expect: {success: false, caster.stamina: 29, caster.hp: 15}
      - hidden: true
        given: {caster: *priestess}
        dice: [4]
        expect: {success: true, caster.stamina: 27, caster.hp: 25, caster.earlier_cost: 0, caster.actions: 0}
      # Wounded, she has Will 3. The harm leaves her dying, and 7 is over 60 / 10.
      - hidden: true
        given: {caster: {<<: *priestess, hp: 4}}
        dice: [7, 7]
        expect: {success: false, caster.hp: -1, caster.dead: true}
      - {hidden: true, given: {caster: {<<: *priestess, fighting: true, actions: 1, stamina: 3}}, refused: true}
      - {hidden: true, given: {caster: *priestess, number: 2}, refused: true}
