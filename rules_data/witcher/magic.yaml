# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Magic, ru: Магия}

x-sources:
  - &magic
    en: Rubaily guide, "Magic"
    ru: Руководство «Рубайлы», «Магия»

# A made-up spell for the examples.
x-blessing: &blessing {kind: invocation, target: 14, cost: 3}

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
      - kind: {name: {en: Kind of magic, ru: Вид чар}, type: Magic}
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
        Magic that costs more than the caster's Vigor does harm, and armour does not help. Add up all the magic
        attempted in one round; out of combat each casting stands alone.
      ru: >-
        Чары, цена которых выше Энергии, ранят самого заклинателя, и броня не защищает. Складывайте цену всех попыток за
        раунд; вне боя каждую считают отдельно.
    source: *magic
    ruling:
      en: Add up all the magic attempted in one round; out of combat each casting stands alone. Armour does not help.
      ru: Складывайте цену всех чар за раунд; вне боя каждую попытку считают отдельно. Броня не защищает.
    screen: true
    inputs: [cost, vigor]
    value: overcast_rate * max(cost - vigor, 0)
    say:
      en: Lose {overcast_rate} hit points for each point by which the Stamina cost exceeds Vigor.
      ru: За каждое очко цены чар сверх Энергии вычтите из хитов {overcast_rate}.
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
        hex.
      ru: >-
        Для заклинания нужен навык «{Magic.invocation.skill}», для ритуала — «{Magic.ritual.skill}», для проклятия —
        «{Magic.hex.skill}».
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
    steps:
      - require: spell.cost <= stamina
        say:
          en: The caster needs enough Stamina for the spell.
          ru: На чары должно хватать Усталости.
      - id: roll
        attempt: check(stat, skill, spell.target, modifier, luck)
        say:
          en: Make a {check} against the spell's difficulty.
          ru: "{check} против сложности чар."
      - {success: attempt.success, hidden: true}
      - {luck_spent: attempt.luck_spent, hidden: true}
      - id: pay
        when: success
        then:
          - stamina: stamina - spell.cost
        say:
          en: On a success the magic works; take its cost from Stamina. A failure costs no Stamina.
          ru: При успехе чары действуют; вычтите их цену из Усталости. При провале Усталость не тратится.
      - {round_harm: "overcast_damage(earlier_cost + spell.cost, vigor)", hidden: true}
      - {earlier_harm: "overcast_damage(earlier_cost, vigor)", hidden: true}
      - id: overcast
        hp_lost: round_harm - earlier_harm
        say:
          en: >-
            Success or not, add the cost to that of the round's earlier attempts. Lose {overcast_rate} hit points for
            each point above Vigor, but never twice for the same point.
          ru: >-
            При любом исходе прибавьте цену чар к цене прежних попыток за раунд. За каждое очко сверх Энергии вычтите из
            хитов {overcast_rate}; дважды за одно очко не платят.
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
