# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Professions, ru: Профессии}

x-sources:
  - &professions
    en: Rubaily guide, step 4; rulebook, pp. 38–45; supplement, p. 10
    ru: Руководство «Рубайлы», шаг 4; книга правил, стр. 38–45; дополнение, стр. 10
  - &tree
    en: Rubaily guide, step 3, on class skills
    ru: Руководство «Рубайлы», шаг 3, о классовых навыках

terms:
  profession: {name: {en: Profession, ru: Профессия}, type: Profession}
  class_rank:
    name: {en: Class skill rank, ru: Ранг классового навыка}
    text:
      en: The rank in the one skill that only this profession has.
      ru: Ранг навыка, который есть только у этой профессии.
    type: int
    min: 0

rules:
  Profession:
    name: {en: Professions, ru: Профессии}
    text:
      en: >-
        A profession gives a class skill, a tree that grows from it, general skills, Vigor, and the starting gear on its
        page of the rulebook. The class skill and its whole tree use one stat. A Priest also starts with invocations,
        rituals and hexes, {Profession.priest.spells} of each. Any race may take any profession.
      ru: >-
        Профессия даёт классовый навык, растущее из него дерево, общие навыки, Энергию и стартовое снаряжение со своей
        страницы в книге правил. У классового навыка и всего дерева одна характеристика. Священник также получает
        заклинания, ритуалы и проклятия, по {Profession.priest.spells} каждого вида. Любой расе доступна любая
        профессия.
    source: *professions
    ruling:
      en: Any race may take any profession, since the guide sets no limit.
      ru: Любой расе доступна любая профессия, поскольку руководство не ставит ограничений.
    provisional:
      en: The class skills, their stats, the Priest's Vigor and the base money follow fan implementations.
      ru: Классовые навыки, их характеристики, Энергия священника и база денег взяты из любительских программ.
    gap:
      en: The GM takes each profession's gear, what its class skill does, and the Mage from the rulebook.
      ru: Снаряжение профессий, действие классовых навыков и профессию мага мастер берёт из книги правил.
    columns:
      - class_skill: {name: {en: Class skill, ru: Классовый навык}, type: text}
      - stat: Stat
      - vigor: {default: 0}
      - base_money: {name: {en: Base money, ru: База денег}, type: int, unit: crowns}
      - spells: {name: {en: Magic of each kind, ru: Чар каждого вида}, type: int, default: 0, hidden: true}
      - training: {name: {en: Profession skills, ru: Навыки профессии}, type: Training, hidden: true}
    rows:
      bard:
        name: {en: Bard, ru: Бард}
        class_skill: {en: Busking, ru: Уличное выступление}
        stat: empathy
        base_money: 120
        training: bard
      craftsman:
        name: {en: Craftsman, ru: Ремесленник}
        class_skill: {en: Patch Job, ru: Быстрый ремонт}
        stat: craft
        base_money: 120
        training: craftsman
      criminal:
        name: {en: Criminal, ru: Разбойник}
        class_skill: {en: Practiced Paranoia, ru: Профессиональная паранойя}
        stat: intelligence
        base_money: 100
        training: criminal
      doctor:
        name: {en: Doctor, ru: Знахарь}
        class_skill: {en: Healing Hands, ru: Лечащие руки}
        stat: craft
        base_money: 150
        training: doctor
      man_at_arms:
        name: {en: Man-at-Arms, ru: Боец}
        class_skill: {en: Tough As Nails, ru: Крепче стали}
        stat: body
        base_money: 150
        training: man_at_arms
      merchant:
        name: {en: Merchant, ru: Купец}
        class_skill: {en: Well Traveled, ru: Бывалый путешественник}
        stat: intelligence
        base_money: 180
        training: merchant
      priest:
        name: {en: Priest, ru: Священник}
        class_skill: {en: Initiate of the Gods, ru: Посвящённый}
        stat: empathy
        vigor: 2
        base_money: 75
        spells: 2
        training: priest
      noble:
        name: {en: Noble, ru: Аристократ}
        class_skill: {en: Notoriety, ru: Известность}
        stat: empathy
        base_money: 200
        training: noble

  profession_skill_count:
    name: {en: General skills of a profession, ru: Общих навыков у профессии}
    source: *professions
    hidden: true
    value: 10

  Training:
    name: {en: Profession skills, ru: Навыки профессий}
    text:
      en: Each profession has {profession_skill_count} general skills. Some leave a few to be picked from a group.
      ru: У каждой профессии {profession_skill_count} общих навыков. Иногда часть из них игрок выбирает из группы.
    source: *professions
    provisional:
      en: The guide does not list them. The lists follow fan implementations.
      ru: В руководстве этих списков нет, они взяты из любительских программ.
    columns:
      - skills: list of Skill
      - picks: {name: {en: Picks, ru: Навыков на выбор}, type: int, default: 0}
      - group: {name: {en: Picked from, ru: Из группы}, type: SkillGroup, optional: true}
    require:
      - count(skills) + picks == profession_skill_count
    rows:
      bard:
        name: {en: Bard, ru: Бард}
        skills:
          [charisma, deceit, fine_arts, human_perception, performance, persuasion, seduction, social_etiquette,
           streetwise]
        picks: 1
        group: language
      craftsman:
        name: {en: Craftsman, ru: Ремесленник}
        skills:
          [alchemy, athletics, business, crafting, education, endurance, fine_arts, persuasion, physique, streetwise]
      criminal:
        name: {en: Criminal, ru: Разбойник}
        skills:
          [athletics, awareness, deceit, forgery, intimidation, pick_lock, sleight_of_hand, small_blades, stealth,
           streetwise]
      doctor:
        name: {en: Doctor, ru: Знахарь}
        skills:
          [alchemy, business, charisma, courage, deduction, human_perception, resist_coercion, small_blades,
           social_etiquette, wilderness_survival]
      man_at_arms:
        name: {en: Man-at-Arms, ru: Боец}
        skills: [courage, dodge, intimidation, physique, wilderness_survival]
        picks: 5
        group: combat
      merchant:
        name: {en: Merchant, ru: Купец}
        skills:
          [business, charisma, education, gambling, human_perception, persuasion, resist_coercion, small_blades,
           streetwise]
        picks: 1
        group: language
      priest:
        name: {en: Priest, ru: Священник}
        skills:
          [charisma, courage, first_aid, hex_weaving, human_perception, leadership, ritual_crafting, spell_casting,
           teaching, wilderness_survival]
      noble:
        name: {en: Noble, ru: Аристократ}
        skills:
          [awareness, deceit, education, grooming, human_perception, leadership, persuasion, riding, social_etiquette]
        picks: 1
        group: combat

  starting_money:
    name: {en: Starting money, ru: Стартовые деньги}
    text:
      en: The Redanian crowns that a new character has for buying gear.
      ru: Реданские кроны, на которые новый персонаж покупает снаряжение.
    source:
      en: Rubaily guide, step 5
      ru: Руководство «Рубайлы», шаг 5
    provisional:
      en: The guide gives only a fixed sum. The roll comes from one fan implementation.
      ru: В руководстве есть только готовые суммы. Бросок взят из одной любительской программы.
    inputs: [profession]
    unit: crowns
    value: profession.base_money * 2d6
    examples:
      - text:
          en: A new doctor counts her savings.
          ru: Начинающая знахарка считает сбережения.
        given: {profession: doctor}
        dice: [3, 5]
        expect: 1200

  TreeSkill:
    name: {en: Skill trees, ru: Деревья навыков}
    text:
      en: >-
        Three branches grow from each class skill. They can be raised side by side, and each is paid for separately.
        A skill that follows no other comes straight from the class skill.
      ru: >-
        От классового навыка растут три ветки. Развивать их можно одновременно, но за каждую платят отдельно. Навык
        без предшественника идёт сразу за классовым.
    source: *tree
    gap:
      en: The GM adds the other tree skills from the rulebook, since the guide names only a few of the Doctor's.
      ru: >-
        Остальные навыки деревьев мастер добавляет из книги правил: руководство называет лишь несколько навыков знахаря.
    columns:
      - profession
      - follows: {name: {en: Follows, ru: Предшественник}, type: TreeSkill, optional: true}
    rows:
      diagnosis: {name: {en: Diagnosis, ru: Диагностика}, profession: doctor}
      healing_tent: {name: {en: Healing Tent, ru: Палатка лекаря}, profession: doctor}
      bleeding_wound: {name: {en: Bleeding Wound, ru: Кровоточащая рана}, profession: doctor}
      wound_opening: {name: {en: Wound Opening, ru: Вскрытие ран}, profession: doctor, follows: bleeding_wound}

  opening_rank:
    name: {en: Rank that opens the next skill, ru: Ранг для открытия следующего навыка}
    source: *tree
    hidden: true
    value: 5

  tree_skill_open:
    name: {en: Opening a tree skill, ru: Открытие навыка в дереве}
    text:
      en: A newly opened skill can be used at once, at rank 0. Until then it can be neither rolled nor bought.
      ru: Открытым навыком можно пользоваться сразу, с рангом 0. До этого его нельзя ни проверять, ни покупать.
    source: *tree
    ruling:
      en: An unopened skill, or another profession's, can be neither rolled nor bought.
      ru: Неоткрытый навык и навык чужой профессии нельзя ни проверять, ни покупать.
    inputs:
      - skill: TreeSkill
      - profession
      - class_rank
      - tree_ranks: {name: {en: Ranks in the tree, ru: Ранги в дереве}, type: map of TreeSkill to int, default: {}}
    negative: {en: Not open, ru: Навык закрыт}
    reads:
      en: "{skill} is open, going by {profession}, {class_rank} and {tree_ranks}"
      ru: "{skill} открыт (это решают {profession}, {class_rank} и {tree_ranks})"
    value: >-
      skill.profession == profession
      and (class_rank if skill.follows == none else get(tree_ranks, skill.follows, 0)) >= opening_rank
    say:
      en: A skill of your own tree is open once the skill before it has rank {opening_rank} or more.
      ru: Навык своего дерева открыт, когда ранг предыдущего навыка не ниже {opening_rank}.
    examples:
      - {hidden: true, given: {skill: diagnosis, profession: doctor, class_rank: 5}, expect: true}
      - {hidden: true, given: {skill: diagnosis, profession: doctor, class_rank: 4}, expect: false}
      - {hidden: true, given: {skill: diagnosis, profession: bard, class_rank: 6}, expect: false}
      - {hidden: true, given: {skill: wound_opening, profession: doctor, class_rank: 6}, expect: false}
      - hidden: true
        given: {skill: wound_opening, profession: doctor, class_rank: 5, tree_ranks: {bleeding_wound: 5}}
        expect: true
