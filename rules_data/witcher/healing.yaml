# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Harm and healing, ru: Урон и лечение}
text:
  en: How damage, first aid and rest change a {Character}.
  ru: Как урон, первая помощь и отдых меняют «{Character}».

x-sources:
  - &wounds
    en: Rubaily guide, "Wounds and death"
    ru: Руководство «Рубайлы», «Ранения и смерть»
  - &rest
    en: Rubaily guide, step 3
    ru: Руководство «Рубайлы», шаг 3

# Made-up people for the examples. The archer has 25 hit points, Recovery 5 and Stun 50.
x-archer: &archer {name: {en: Archer, ru: Лучник}, hp: 25, stamina: 25}
x-doctor: &doctor
  {name: {en: Doctor, ru: Знахарка}, player: true, stats: {craft: 6}, skills: {first_aid: 2}, hp: 25, stamina: 25}

terms:
  patient: {type: Character, name: {en: Patient, ru: Пациент}}

rules:
  suffer_damage:
    name: {en: Losing hit points, ru: Потеря хитов}
    text:
      en: Use it for any harm, once armour has been counted. Stats follow the new {condition} at once.
      ru: Годится для любого урона, уже за вычетом брони. Новое «{condition}» сразу сказывается на характеристиках.
    source: *wounds
    ruling:
      en: >-
        More damage to someone who is already making death saves forces no further save. Damage to someone just tended
        undoes the first aid, and the saves begin anew.
      ru: >-
        Новый урон тому, кто уже бросает от смерти, лишнего броска не требует. Урон только что перевязанному сводит
        первую помощь на нет, и броски начинаются заново.
    terms:
      was_dying:
        name: {en: Death saves are already under way, ru: Уже бросает от смерти}
        negative: {en: Death saves were not under way before, ru: До этого от смерти не бросал}
        type: bool
    inputs: [character, {taken: {min: 0}}]
    updates: [character]
    reads:
      en: Mark the {taken} on the sheet, with any first death save
      ru: Вычтите из хитов значение «{taken}» и, если нужно, сделайте первый бросок от смерти
    steps:
      - was_dying: character.needs_aid
      - {id: lose, do: character.hp -= taken}
      - id: reopen
        when: taken > 0
        then: [character.statuses -= Status.tended]
      - id: save
        when: character.needs_aid and not was_dying
        then: [death_save(character)]
    examples:
      - hidden: true
        given: {character: *archer, taken: 25}
        dice: []
        expect: {character.hp: 0, character.condition: wounded}
      - {hidden: true, given: {character: *archer, taken: 26}, odds: {character.dead: 1/2}}
      - hidden: true
        given: {character: {<<: *archer, luck: 5}, taken: 26}
        dice: [5]
        expect: {character.luck: 1, character.speed: 1, character.saves_passed: 1}
      - {hidden: true, given: {character: {<<: *archer, hp: -1}, taken: 4}, dice: [], expect: {character.hp: -5}}
      - hidden: true
        given: {character: {<<: *archer, hp: -1, statuses: [tended]}, taken: 4}
        dice: [2]
        expect: {character.statuses: [], character.saves_passed: 1}

  death_save:
    name: {en: Death save, ru: Бросок от смерти}
    text:
      en: This is one of the {death_saves}, marked on the play sheet.
      ru: Один бросок по правилу «{death_saves}», с отметкой в игровом листе.
    source: *wounds
    inputs: [character]
    updates: [character]
    outputs: [success]
    reads:
      en: Make a Death save
      ru: Сделайте бросок от смерти
    steps:
      - id: dying
        require: character.needs_aid
      - id: roll
        success: stun_save(character.stun, character.saves_passed * death_save_penalty).success
      - id: outcome
        when: success
        then:
          - character.saves_passed += 1
          - character.saved: true
        otherwise:
          - character.dead: true
    examples:
      - text:
          en: The archer has held on twice, so he needs 3 or less.
          ru: Лучник продержался уже дважды, и теперь ему нужно не больше 3.
        given: {character: {<<: *archer, hp: -4, saves_passed: 2}}
        dice: [4]
        expect: {character.dead: true}
      - hidden: true
        given: {character: {<<: *archer, hp: -4, saves_passed: 2}}
        odds: {character.saves_passed == 3: 3/10}
      - {hidden: true, given: {character: {<<: *archer, hp: 0}}, refused: true}

  stop_dying:
    name: {en: Saved from death, ru: Спасение от смерти}
    source: *wounds
    ruling:
      en: Outside a fight there is no round to wait for, so hit points rise at once.
      ru: Вне боя ждать нового раунда не нужно, и хиты поднимаются сразу.
    inputs: [character]
    updates: [character]
    steps:
      - id: dying
        require: character.needs_aid
      - {id: saves, character.saves_passed: 0}
      - id: revive
        when: character.fighting
        then: [character.statuses += Status.tended]
        otherwise:
          - character.hp: revived_hp
    examples:
      - {hidden: true, given: {character: {<<: *archer, hp: -3}}, expect: {character.hp: 1}}
      - {hidden: true, given: {character: {<<: *archer, hp: -3, fighting: true}}, expect: {character.statuses: [tended]}}

  give_first_aid:
    name: {en: Tending the dying, ru: Помощь умирающему}
    text:
      en: With no patient named, a dying healer tends their own wounds.
      ru: Если пациент не назван, умирающий лекарь перевязывает себя сам.
    source: *wounds
    ruling:
      en: In a fight first aid takes an action. The dying may try it on themselves.
      ru: В бою первая помощь занимает действие. Умирающий может оказать её и себе.
    inputs:
      - healer: {like: character, name: {en: Healer, ru: Лекарь}}
      - patient: {optional: true}
      - modifier: {default: 0}
      - luck: {default: 0}
    updates: [healer, patient]
    outputs: [success]
    steps:
      - id: alive
        require: not healer.dead
      - id: pool
        require: luck <= healer.luck
      - id: dying
        require: (patient != none and patient.needs_aid) or (patient == none and healer.needs_aid)
      - {hp: patient.hp if patient != none else healer.hp, hidden: true}
      - id: action
        modifier: act_with_skill(healer, roll_modifier(healer, Skill.first_aid, modifier))
      - id: roll
        attempt: first_aid(stat_of(healer, Skill.first_aid.stat), skill_of(healer, Skill.first_aid), hp, modifier, luck)
        say:
          en: Roll for {first_aid}, with your skill and {stat_of}, against how far the patient is below 0 hit points.
          ru: >-
            Нужна «{first_aid}»: в бросок идут ваш навык и «{stat_of}», а сложность — на сколько хиты пациента ниже 0.
      - {id: pay, do: "pay_luck(healer, attempt.luck_spent)"}
      - success: attempt.success
      - id: save
        when: success
        then:
          - when: patient != none
            then: [stop_dying(patient)]
            otherwise: [stop_dying(healer)]
        say:
          en: On a success the patient makes no more death saves ({stop_dying}).
          ru: При успехе пациент больше не бросает от смерти («{stop_dying}»).
    examples:
      - text:
          en: The doctor reaches the archer in the thick of the fight.
          ru: Знахарка добирается до лучника в разгар боя.
        given: {healer: {<<: *doctor, fighting: true}, patient: {<<: *archer, hp: -12, saves_passed: 2, fighting: true}}
        dice: [5]
        # 6 + 2 + 5 beats 12.
        expect: {success: true, healer.actions: 1, patient: {<<: *archer, hp: -12, statuses: [tended], fighting: true}}
      - hidden: true
        given: {healer: *doctor, patient: {<<: *archer, hp: -12}}
        dice: [5]
        expect: {patient: {<<: *archer, hp: 1}, healer.actions: 0}
      - hidden: true
        given: {healer: *doctor, patient: {<<: *archer, hp: -12}}
        dice: [4]
        expect: {success: false, patient: {<<: *archer, hp: -12}}
      # 6 / 3 + 2 + 3 beats 6.
      - {hidden: true, given: {healer: {<<: *doctor, hp: -6}}, dice: [3], expect: {healer.hp: 1}}
      - {hidden: true, given: {healer: *doctor, patient: {<<: *archer, hp: -1, dead: true}}, refused: true}

  take_breather:
    name: {en: Taking a breather, ru: Передышка персонажа}
    source: *rest
    ruling:
      en: Nobody rests during a fight. A breather brings back only Stamina, and a long rest only hit points.
      ru: В бою не отдыхают. Передышка возвращает только Усталость, а долгий отдых — только хиты.
    inputs: [character]
    updates: [character]
    steps:
      - &at_rest
        id: at_rest
        require: not character.dead and not character.fighting
      - id: recover
        character.stamina: breather(character.stamina, character.max_stamina, character.recovery)
    examples:
      - hidden: true
        given: {character: {<<: *archer, hp: 9, stamina: 9}}
        expect: {character.stamina: 14, character.hp: 9}
      - {hidden: true, given: {character: {<<: *archer, fighting: true}}, refused: true}

  take_long_rest:
    name: {en: Taking a long rest, ru: Долгий отдых персонажа}
    text: {en: The dying cannot rest., ru: Умирающему отдых не поможет.}
    source: *rest
    inputs: [character]
    updates: [character]
    steps:
      - *at_rest
      - id: heal
        character.hp: long_rest(character.hp, character.max_hp, character.recovery)
    examples:
      - hidden: true
        given: {character: {<<: *archer, hp: 1}}
        expect: {character.hp: 6, character.condition: healthy}
      - {hidden: true, given: {character: {<<: *archer, hp: -1}}, refused: true}
