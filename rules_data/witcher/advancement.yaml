# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Advancement, ru: Развитие}

x-sources:
  - &advancement
    en: Rubaily guide, "Level up!"
    ru: Руководство «Рубайлы», «Левелап!»

# A made-up character for the examples.
x-archer: &archer {name: {en: Archer, ru: Лучница}, skills: {archery: 4}, hp: 25, stamina: 25, points: 60}
x-hex: &hex {kind: hex, target: 14, cost: 4}

terms:
  points:
    name: {en: Skill points, ru: Очки навыка}
    abbreviation: {en: IP, ru: ОН}
    text:
      en: What characters earn instead of experience, and spend on skills, stats and magic.
      ru: Их получают вместо опыта и тратят на навыки, характеристики и магию.
    type: int
    min: 0
  current: {name: {en: Old value, ru: Прежнее значение}, type: int, min: 0}
  wanted: {name: {en: New value, ru: Новое значение}, type: int, min: 0}
  teacher_rank: {name: {en: Teacher's rank, ru: Ранг учителя}, type: int, min: 0}
  teaching: {name: {en: Teaching, ru: Обучение}, type: int, min: 0}
  starting_rank: {name: {en: Rank before the first lesson, ru: Ранг до первого урока}, type: int, min: 0}

rules:
  Award:
    name: {en: Points for a scene, ru: Очки за сцену}
    text:
      en: After each scene the GM chooses how many skill points every character gets, within these bounds.
      ru: После каждой сцены мастер решает, сколько очков навыка выдать каждому, в этих пределах.
    source: *advancement
    ruling: {en: The number is chosen and not rolled., ru: Число выбирают без броска.}
    screen: true
    columns: [points]
    rows:
      least: {name: {en: At least, ru: Не меньше}, points: 1}
      usual: {name: {en: Usually, ru: Обычно}, points: 6}
      most: {name: {en: At most, ru: Не больше}, points: 10}

  skill_cost:
    name: {en: Raising a skill, ru: Повышение навыка}
    text:
      en: Ranks are bought one after another, at the same price for general, class and tree skills.
      ru: Ранги покупают по одному. Цена одна и та же для общих навыков, классового и навыков дерева.
    source: *advancement
    ruling:
      en: A step is priced by the new rank, as the guide's examples show. No skill costs double.
      ru: Шаг стоит столько, каков новый ранг, как в примерах руководства. Навыков с двойной ценой нет.
    gap:
      en: The GM decides whether ranks and stats have a highest value in play.
      ru: Есть ли в игре предел у навыков и характеристик, решает мастер.
    inputs: [current, wanted]
    outputs:
      - result: {like: points}
    reads:
      en: Work out the price of raising a skill from {current} to {wanted}
      ru: "Найдите цену повышения навыка: {current} → {wanted}"
    steps:
      - require: wanted >= current
      - id: price
        result: sum((current + 1)..wanted)
        say:
          en: Pay for each new rank as many skill points as that rank.
          ru: За каждый новый ранг отдайте столько очков навыка, каков этот ранг.
    examples:
      - text:
          en: "An archer buys three ranks at once: 3 + 4 + 5."
          ru: "Лучница покупает сразу три ранга: 3 + 4 + 5."
        given: {current: 2, wanted: 5}
        expect: 12
      - {hidden: true, given: {current: 0, wanted: 1}, expect: 1}
      - {hidden: true, given: {current: 4, wanted: 5}, expect: 5}
      - {hidden: true, given: {current: 4, wanted: 4}, expect: 0}
      - {hidden: true, given: {current: 4, wanted: 3}, refused: true}
    tabulate:
      - name: {en: Price of a skill in skill points, ru: Цена навыка в очках}
        down: {current: 0..9}
        across: {wanted: 1..10}

  stat_price:
    name: {en: Price per point of the stat, ru: Цена за очко характеристики}
    source: *advancement
    hidden: true
    value: 10

  stat_cost:
    name: {en: Raising a stat, ru: Повышение характеристики}
    text:
      en: Any stat can be raised, past its starting limit too. Work out the {derived_stats} again afterwards.
      ru: Повысить можно любую характеристику, даже выше стартового предела. Затем пересчитайте «{derived_stats}».
    source: *advancement
    inputs:
      - current: {min: 1}
      - wanted
    outputs:
      - result: {like: points}
    reads:
      en: Work out the price of raising a stat from {current} to {wanted}
      ru: "Найдите цену повышения характеристики: {current} → {wanted}"
    steps:
      - require: wanted >= current
      - id: price
        result: stat_price * sum(current..(wanted - 1))
        say:
          en: For each point gained, pay {stat_price} × the stat's value before that point, in skill points.
          ru: Каждая новая единица стоит в очках навыка {stat_price} × значение характеристики до неё.
    examples:
      - text:
          en: "A porter raises his Body twice: 50 + 60."
          ru: "Грузчик дважды поднимает Телосложение: 50 + 60."
        given: {current: 5, wanted: 7}
        expect: 110
      - {hidden: true, given: {current: 10, wanted: 11}, expect: 100}
      - {hidden: true, given: {current: 5, wanted: 5}, expect: 0}
      - {hidden: true, given: {current: 5, wanted: 4}, refused: true}
    tabulate:
      - name: {en: Price of a stat in skill points, ru: Цена характеристики в очках навыка}
        down: {current: 2..10}
        across: {wanted: 3..11}

  lowest_spell_price:
    name: {en: Lowest price of a spell, ru: Наименьшая цена чар}
    source: *advancement
    hidden: true
    value: 10

  learn_spell:
    name: {en: Learning magic, ru: Изучение чар}
    text:
      en: Anyone may learn magic for skill points, even with no Vigor. A spell costs at least {lowest_spell_price}.
      ru: Выучить чары за очки навыка может кто угодно, даже без Энергии. Стоят они не меньше {lowest_spell_price}.
    source: *advancement
    ruling:
      en: One rank in the skill is enough, and prices start at {lowest_spell_price}.
      ru: Достаточно одного ранга в навыке, а цены начинаются с {lowest_spell_price}.
    gap: {en: The GM sets each spell's price., ru: Цену чар назначает мастер.}
    inputs:
      - rank: {name: {en: Rank in that magic's skill, ru: Ранг в навыке этого вида чар}}
      - points
      - price: {like: points, name: {en: Price, ru: Цена}, min: lowest_spell_price, default: lowest_spell_price}
    outputs: [points]
    steps:
      - id: skilled
        require: rank > 0
      - require: price <= points
      - points: points - price
    examples:
      - {hidden: true, given: {rank: 1, points: 25, price: 20}, expect: {points: 5}}
      - {hidden: true, given: {rank: 0, points: 25}, refused: true}
      - {hidden: true, given: {rank: 1, points: 9}, refused: true}
      - {hidden: true, given: {rank: 1, points: 25, price: 9}, refused: true}

  teaching_limit:
    name: {en: Teaching limit, ru: Предел обучения}
    text:
      en: The highest rank that a pupil can reach with this teacher.
      ru: Наибольший ранг, до которого этот учитель может довести ученика.
    source: *advancement
    ruling:
      en: The ranks gained are counted from where the pupil began with this teacher.
      ru: Новые ранги отсчитывают от того, с которым ученик пришёл к этому учителю.
    inputs: [starting_rank, teacher_rank, teaching]
    value: min(starting_rank + round((teacher_rank + teaching) / 2), teacher_rank)
    examples:
      - text:
          en: A fine swordsman, but a poor teacher, takes on a novice.
          ru: Отличный мечник, но слабый учитель берёт новичка.
        given: {starting_rank: 1, teacher_rank: 7, teaching: 2}
        expect: 5
      - {hidden: true, given: {starting_rank: 4, teacher_rank: 6, teaching: 6}, expect: 6}

  lesson:
    name: {en: A lesson, ru: Урок}
    text:
      en: >-
        A lesson usually takes a day, and the GM may set the teacher a difficulty. Its points can go only into the skill
        that was taught. For a d5, halve a d10 and round up.
      ru: >-
        Урок обычно занимает день, а мастер может назначить учителю сложность. Очки за урок тратят лишь на изучаемый
        навык. Чтобы бросить к5, разделите к10 пополам и округлите вверх.
    source: *advancement
    ruling:
      en: With no difficulty from the GM, the teacher need not roll. For a d5, halve a d10 and round up.
      ru: Учитель бросает, только если мастер назначил сложность. Для к5 делите к10 пополам, округляя вверх.
    gap:
      en: The GM sets the difficulty of teaching, if any.
      ru: Сложность проверки Обучения, если она нужна, назначает мастер.
    inputs:
      - rank: {name: {en: Pupil's rank, ru: Ранг ученика}}
      - starting_rank
      - teacher_rank
      - teaching
      - intelligence: {name: {en: Teacher's Intelligence, ru: Интеллект учителя}, default: 5}
      - target: {optional: true}
    outputs:
      - points: {default: 0}
      - luck_spent: {default: 0, hidden: true}
    steps:
      - require: rank < teaching_limit(starting_rank, teacher_rank, teaching)
      - when: target != none
        then:
          - id: teacher_roll
            attempt: check(intelligence, teaching, target)
          - luck_spent: attempt.luck_spent
          - when: not attempt.success
            then:
              - stop
      - id: gain
        points: d5
    examples:
      - text:
          en: The novice spends a day fencing, and the GM asks for no check.
          ru: Новичок весь день фехтует, а проверки мастер не требует.
        given: {rank: 2, starting_rank: 1, teacher_rank: 7, teaching: 2}
        dice: [4]
        expect: {points: 4}
      - hidden: true
        given: {rank: 2, starting_rank: 1, teacher_rank: 7, teaching: 2, target: 14}
        dice: [7]
        expect: {points: 0}
      - hidden: true
        given: {rank: 2, starting_rank: 1, teacher_rank: 7, teaching: 2, target: 14}
        odds: {points == 5: 3/50}
      - {hidden: true, given: {rank: 5, starting_rank: 1, teacher_rank: 7, teaching: 2}, refused: true}

  self_study_limit:
    name: {en: Highest self-taught rank, ru: Предел самообучения}
    source: *advancement
    hidden: true
    value: 2

  self_study:
    name: {en: Self-study, ru: Самообучение}
    text:
      en: >-
        With no teacher, a character needs free time, and the practice must be played out. The points go only into the
        skill that was practised.
      ru: >-
        Без учителя нужно свободное время, а тренировки надо отыгрывать. Очки идут только в тот навык, который
        тренировали.
    source: *advancement
    ruling:
      en: The limit is a rank, not a number of ranks gained. The points go only into the skill that was practised.
      ru: Предел — это ранг, а не число новых рангов. Очки идут только в тот навык, который тренировали.
    inputs:
      - rank
      - days: {name: {en: Days, ru: Дни}, type: int, min: 0}
    outputs:
      - result: {like: points}
    steps:
      - require: rank < self_study_limit
      - id: gain
        result: min(days, skill_cost(rank, self_study_limit))
    examples:
      - {hidden: true, given: {rank: 0, days: 2}, expect: 2}
      - {hidden: true, given: {rank: 0, days: 10}, expect: 3}
      - {hidden: true, given: {rank: 2, days: 1}, refused: true}

  earn_points:
    name: {en: Earning skill points, ru: Получение очков навыка}
    text:
      en: >-
        Add the {Award} to the play sheet. Points from a lesson or self-study are tied to one skill, so note them apart
        until they are spent.
      ru: >-
        Впишите «{Award}» в игровой лист. Очки за урок и самообучение привязаны к одному навыку, поэтому до траты
        записывайте их отдельно.
    source: *advancement
    inputs:
      - character
      - earned:
          like: points
          name: {en: Points earned, ru: Получено очков}
          min: Award.least.points
          max: Award.most.points
          default: Award.usual.points
    updates: [character]
    steps:
      - {id: earn, do: character.points += earned}
    examples:
      - {hidden: true, given: {character: *archer}, expect: {character.points: 66}}
      - {hidden: true, given: {character: *archer, earned: 11}, refused: true}

  pay_points:
    name: {en: Paying skill points, ru: Оплата очками навыка}
    source: *advancement
    inputs: [character, {price: {like: points, name: {en: Price, ru: Цена}}}]
    updates: [character]
    reads:
      en: Pay {price} in skill points
      ru: Отдайте {price} в очках навыка
    steps:
      - id: enough
        require: price <= character.points
      - {id: pay, do: character.points -= price}

  raise_skill:
    name: {en: Buying a rank, ru: Покупка ранга}
    text:
      en: An origin bonus is not part of the rank, and does not raise the price.
      ru: Бонус происхождения в ранг не входит и цену не повышает.
    source: *advancement
    inputs: [character, ability]
    updates: [character]
    steps:
      - {id: rank, rank: "get(character.skills, ability, 0)"}
      - &pay_for_rank
        id: pay
        do: pay_points(character, skill_cost(rank, rank + 1))
      - id: raise
        do: character.skills[ability] += 1
    examples:
      - text:
          en: An elf's bonus to Archery does not raise the price of her fifth rank.
          ru: Эльфийский бонус к стрельбе не делает пятый ранг дороже.
        given: {character: {<<: *archer, skill_bonuses: {archery: 2}}, ability: archery}
        expect: {character.skills.archery: 5, character.points: 55}
      - hidden: true
        given: {character: *archer, ability: stealth}
        expect: {character.skills.stealth: 1, character.points: 59}
      - {hidden: true, given: {character: {<<: *archer, points: 4}, ability: archery}, refused: true}

  raise_class_skill:
    name: {en: Buying a class or tree rank, ru: Покупка ранга в классовом навыке или дереве}
    text:
      en: Name a tree skill that is open to you, or none for the class skill itself.
      ru: Назовите открытый вам навык дерева; если он не назван, растёт сам классовый навык.
    source: *advancement
    inputs:
      - character
      - branch: {optional: true}
    updates: [character]
    steps:
      - id: rank
        rank: class_rank_of(character, branch)
      - *pay_for_rank
      - id: raise
        when: branch == none
        then:
          - character.class_rank += 1
        otherwise:
          - character.tree_ranks[branch] += 1
    examples:
      - hidden: true
        given: {character: {<<: *archer, profession: doctor, class_rank: 4}}
        expect: {character.class_rank: 5, character.points: 55}
      - hidden: true
        given: {character: {<<: *archer, profession: doctor, class_rank: 5}, branch: diagnosis}
        expect: {character.tree_ranks: {diagnosis: 1}, character.points: 59}
      - hidden: true
        given: {character: {<<: *archer, profession: doctor, class_rank: 4}, branch: diagnosis}
        refused: true

  raise_stat:
    name: {en: Buying a point of a stat, ru: Покупка единицы характеристики}
    text:
      en: The derived values follow. Hit points, Stamina and Luck reach their new limits only as they come back.
      ru: >-
        Производные значения меняются следом. Хиты, Усталость и Удача доходят до новых пределов, лишь восстанавливаясь.
    source: *advancement
    ruling:
      en: >-
        A higher limit does not fill a pool. The family's bonus to Luck is part of the stat, and counts in its price.
      ru: Рост предела не пополняет запас. Бонус семьи к Удаче — часть характеристики и входит в её цену.
    inputs: [character, attribute]
    updates: [character]
    steps:
      - {id: current, current: "get(character.stats, attribute, ordinary_stat)"}
      - id: pay
        do: pay_points(character, stat_cost(current, current + 1))
      - id: raise
        character.stats[attribute]: current + 1
    examples:
      # 10 × 5. (6 + 6) / 2 × 5.
      - hidden: true
        given: {character: {<<: *archer, stats: {will: 6}}, attribute: body}
        expect: {character.points: 10, character.stats.body: 6, character.max_hp: 30, character.hp: 25}
      - {hidden: true, given: {character: {<<: *archer, stats: {will: 7}}, attribute: will}, refused: true}

  buy_spell:
    name: {en: Buying a spell, ru: Покупка чар}
    source: *advancement
    inputs:
      - character
      - spell
      - price: {like: points, name: {en: Price, ru: Цена}, min: lowest_spell_price, default: lowest_spell_price}
    updates: [character]
    steps:
      - id: pay
        character.points: learn_spell(get(character.skills, spell.kind.skill, 0), character.points, price)
        say:
          en: Pay the price in skill points. You need a rank in the skill for that kind of magic ({learn_spell}).
          ru: Отдайте цену в очках навыка. Нужен хотя бы один ранг в навыке этого вида чар («{learn_spell}»).
      - {id: learn, do: character.spells += spell}
    examples:
      - hidden: true
        given: {character: {<<: *archer, skills: {hex_weaving: 1}}, spell: *hex, price: 20}
        expect: {character.points: 40, character.spells: [*hex]}
      - {hidden: true, given: {character: *archer, spell: *hex}, refused: true}
