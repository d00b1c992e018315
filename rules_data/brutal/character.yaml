# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: A character in play, ru: Персонаж в игре}
text:
  en: These rules read a sheet, and write fatigue back.
  ru: Здесь правила прежних глав берут числа с листа персонажа и записывают на него усталость.

# The hidden examples write `*mara` for this sheet. Her lead attributes are her own, and no rule of the book.
x-mara: &mara
  name: {en: Mara, ru: Мара}
  attributes: {strength: 3, endurance: 2, agility: 4, will: 3}
  skills:
    athletics: {lead: strength, rank: 2}
    mobility: {lead: agility, rank: 1}
    fortitude: {lead: endurance, second: will}

terms:
  character: {name: {en: Character, ru: Персонаж}, type: Character}
  skill: {name: {en: Skill, ru: Навык}, type: Skill}
  lead: {name: {en: Lead attribute, ru: Ведущий Параметр}, type: Attribute}
  instead: {name: {en: Attribute used instead, ru: Другой Параметр}, type: Attribute}
  talents: {name: {en: Talents and Traits, ru: Таланты и Особенности}, type: list of Talent}
  activity: {name: {en: Activity, ru: Занятие}, type: Activity}
  in_water: {name: {en: In water, ru: В воде}, negative: {en: On land, ru: На суше}, type: bool}
  moving:
    name: {en: Athletics is used to move, ru: Атлетика нужна для передвижения}
    negative: {en: Athletics is not used to move, ru: Атлетика не для передвижения}
    type: bool
  feat: {name: {en: Outcome, ru: Исход}}

rules:
  Character:
    name: {en: Character sheet, ru: Лист персонажа}
    source:
      en: Brutal, Gameplay, "Attributes", "Qualities and skills", "Weight and load"
      ru: Brutal, «Игровой процесс», «Параметры», «Качества и Навыки», «Вес и нагрузка»
    text:
      en: Fatigue gives no penalty unless the GM adds one.
      ru: Сама по себе усталость штрафа не даёт; Мастер вносит его в модификатор.
    ruling:
      en: This is not the book's own sheet. It holds only what these rules use.
      ru: Это не бланк из книги. На нём есть только то, что нужно этим правилам.
    character: true
    fields:
      - name: {name: {en: Name, ru: Имя}, type: text}
      - attributes:
          name: {en: Attributes, ru: Параметры}
          type: map of Attribute to int
          min: lowest_attribute
          max: highest_attribute
      - skills: {name: {en: Skills and Qualities, ru: Навыки и Качества}, type: map of Skill to Training, default: {}}
      - talents: {default: [], distinct: true}
      - move: {default: human_move}
      - weight: {name: {en: Weight borne, ru: Вес ноши}, default: 0}
      - fatigue: {default: 0, track: true}
      - clocks: {default: {}}
      - load: {value: "load_borne(attributes.strength, weight, talents)"}

  Skill:
    name: {en: Skills and Qualities, ru: Навыки и Качества}
    source: &skills
      en: Brutal, Gameplay, "Qualities and skills"
      ru: Brutal, «Игровой процесс», «Качества и Навыки»
    gap:
      en: >-
        These are only the ones that this chapter of the book names. It does not say which are Qualities, or which
        attributes they use, so each sheet says that for itself.
      ru: >-
        Здесь только те, что названы в этой главе книги. Какие из них Качества и с какими Параметрами они связаны, в ней
        не сказано, поэтому это записывают на листе.
    columns:
      - passive:
          name: {en: Passive, ru: Пассивная проверка}
          negative: {en: Active, ru: Активная проверка}
          default: false
    rows:
      athletics: {name: {en: Athletics, ru: Атлетика}}
      mobility: {name: {en: Mobility, ru: Подвижность}}
      fortitude: {name: {en: Fortitude, ru: Стойкость}, passive: true}
      spirit: {name: {en: Spirit, ru: Сила духа}, passive: true}
      awareness: {name: {en: Awareness, ru: Внимательность}}
      stealth: {name: {en: Stealth, ru: Незаметность}}
      insight: {name: {en: Insight, ru: Проницательность}}
      deception: {name: {en: Deception, ru: Обман}}
      sleight_of_hand: {name: {en: Sleight of Hand, ru: Ловкость рук}}
      attack: {name: {en: Attack, ru: Атака}}
      dodge: {name: {en: Dodge, ru: Уклонение}}

  Training:
    name: {en: Line for a skill or Quality, ru: Строка Навыка или Качества}
    source: *skills
    text:
      en: A Quality has a second attribute or a fixed number.
      ru: У Качества есть второй Параметр либо постоянное число на месте значения Навыка.
    fields:
      - lead
      - rank: {like: skill_rank, default: 0}
      - second: {like: lead, name: {en: Second attribute, ru: Второй Параметр}, optional: true}

  Talent:
    name: {en: Talents and Traits on the sheet, ru: Таланты и Особенности на листе}
    source: &talents {en: 'Brutal, Gameplay, "Talents and Traits"', ru: 'Brutal, «Игровой процесс», «Таланты и Особенности»'}
    text:
      en: A supplement lists them here, with their effects.
      ru: Их вносит сюда дополнение, вместе с их эффектами.
    gap:
      en: This chapter of the book gives the rules of none.
      ru: В этой главе книги нет правил ни для одного из них.
    rows: {}

  Activity:
    name: {en: Activities, ru: Занятия}
    source: *talents
    hidden: true
    rows:
      check: {name: {en: Plain check, ru: Отдельная проверка}}
      climb: {name: {en: Climbing, ru: Взбирание}}
      jump: {name: {en: Jumping, ru: Прыжок}}
      swim: {name: {en: Swimming, ru: Плавание}}
      march: {name: {en: Travel, ru: Путь}}

  load_borne:
    name: {en: Load borne, ru: Нагрузка персонажа}
    reads:
      en: "the tier of {weight}, by {strength} and {talents}"
      ru: "степень, которую дают {weight}, {strength} и {talents}"
    source: &load {en: 'Brutal, Gameplay, "Weight and load"', ru: 'Brutal, «Игровой процесс», «Вес и нагрузка»'}
    inputs: [strength, weight, talents, {in_water: {default: false}}]
    outputs: [{result: {like: load}}]
    steps:
      - {id: talents, do: apply_effects(talents)}
      - id: weigh
        result: swimming_load(strength, weight) if in_water else load_level(strength, weight)
    examples:
      - {given: {strength: 3, weight: "LoadLimit[3].light", talents: []}, expect: light, hidden: true}
      - {given: {strength: 3, weight: "LoadLimit[3].drag", talents: [], in_water: true}, expect: immovable, hidden: true}

  bonus_in:
    name: {en: Skill Bonus from the sheet, ru: БН с листа}
    source: *skills
    text:
      en: Even an untrained skill needs a line.
      ru: Строка нужна и для неоткрытого Навыка.
    reads: {en: "your bonus in {skill}", ru: "{skill} (БН с листа)"}
    inputs: [character, skill, {instead: {optional: true}}]
    outputs: [{result: {like: skill_bonus}}]
    terms:
      line: {name: {en: Line, ru: Строка}}
    steps:
      - require: skill in character.skills
        say:
          en: "{skill} needs a line on the sheet, even if it is untrained."
          ru: "{skill}: на листе нужна строка, даже если Навык не открыт."
      - {line: "character.skills[skill]", hidden: true}
      - require: line.second == none or line.rank == 0
        say:
          en: A line has a rank or a second attribute but not both.
          ru: В строке есть либо значение, либо второй Параметр.
      - {lead: instead if instead != none else line.lead, hidden: true}
      - id: add_up
        skill_bonus: >-
          bonus_of_skill(line.rank, character.attributes[lead]) if line.second == none
          else bonus_of_quality(character.attributes[lead], character.attributes[line.second])
        say:
          en: To the lead attribute, or the one named instead, add the second attribute if there is one, else the rank.
          ru: К ведущему или названному вместо него Параметру прибавьте второй, а если его нет — значение Навыка.
      - {id: talents, do: apply_effects(character.talents)}
      - result: skill_bonus
    examples:
      - {given: {character: *mara, skill: athletics}, expect: 5, hidden: true}
      - {given: {character: *mara, skill: athletics, instead: agility}, expect: 6, hidden: true}
      - {given: {character: *mara, skill: fortitude}, expect: 5, hidden: true}
      - {given: {character: *mara, skill: stealth}, refused: true, hidden: true}

  use_talents:
    name: {en: Talents in an action, ru: Таланты в действии}
    source: *talents
    ruling:
      en: What a Talent adds to an action's modifier or roll counts for every check in that action, as any modifier does.
      ru: Прибавка Таланта к модификатору или броску действует на все проверки действия, как и любой модификатор.
    reads: {en: "Apply your Talents to {activity} ({skill})", ru: "Учтите Таланты для занятия {activity} ({skill})"}
    inputs: [character, activity, skill, modifier, roll_bonus]
    updates: [modifier, roll_bonus]
    steps:
      - {id: talents, do: apply_effects(character.talents)}
    examples:
      - given: {character: *mara, activity: climb, skill: athletics, modifier: -1, roll_bonus: 0}
        expect: {modifier: -1, roll_bonus: 0}
        hidden: true

  own_modifiers:
    name: {en: Modifiers from the sheet, ru: Модификаторы с листа}
    source: *load
    reads: {en: Add the modifiers from your sheet, ru: Прибавьте модификаторы с листа}
    inputs: [character, skill, modifier, roll_bonus, {moving: {default: false}}]
    updates: [modifier, roll_bonus]
    steps:
      - use_talents(character, Activity.check, skill, modifier, roll_bonus)
      - id: load
        cases:
          - when: skill == Skill.mobility or (skill == Skill.athletics and moving)
            then: [modifier += character.load.penalty]
          - when: not skill.passive
            then: [modifier += character.load.active_penalty]
    examples:
      - given: {character: *mara, character.weight: "LoadLimit[3].carry", skill: mobility, modifier: 1, roll_bonus: 0}
        expect: {modifier: -3}
        hidden: true

  make_check:
    name: {en: Making a check, ru: Персонаж проходит проверку}
    source: {en: 'Brutal, Gameplay, "The core mechanic"', ru: 'Brutal, «Игровой процесс», «Основная игромеханика»'}
    text:
      en: The GM's modifier covers the rest, such as light, haste and help.
      ru: "В модификатор от Мастера входит всё, чего нет на листе: например, освещение, спешка и помощь."
    inputs:
      - character
      - skill
      - target: {default: Difficulty.ordinary.target}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - instead: {optional: true}
      - moving: {default: false}
    outputs:
      - possible:
          name: {en: The penalty is within the limit, ru: Штраф не превышает предела}
          negative: {en: Cannot be made, ru: Проверка невозможна}
          type: bool
      - success
      - total: {optional: true}
      - extra
      - failures
      - snake_eyes
      - natural_twelve
    steps:
      - own_modifiers(character, skill, modifier, roll_bonus, moving)
      - id: attempt
        attempt: check(bonus_in(character, skill, instead), target, modifier, roll_bonus)
      - possible: attempt.possible
      - success: attempt.success
      - total: attempt.total
      - extra: attempt.extra
      - failures: attempt.failures
      - snake_eyes: attempt.snake_eyes
      - natural_twelve: attempt.natural_twelve
    examples:
      - text: {en: Mara keeps her feet under a pack., ru: Мара с котомкой пытается устоять.}
        given:
          character:
            name: {en: Mara, ru: Мара}
            attributes: {strength: 3, agility: 4}
            skills: {mobility: {lead: agility, rank: 1}}
            weight: LoadLimit[3].light
          skill: mobility
        dice: [3, 4]
        expect: {success: true, total: 10}
      - {given: {character: *mara, character.fatigue: 3, skill: athletics}, odds: {success: 5/6}, hidden: true}
      - given: {character: *mara, character.weight: "LoadLimit[3].heavy", skill: athletics}
        dice: [3, 4]
        expect: {total: 12}
        hidden: true
      - given: {character: *mara, character.weight: "LoadLimit[3].heavy", skill: athletics, moving: true}
        dice: [3, 4]
        expect: {total: 8, failures: 2}
        hidden: true
      - given: {character: *mara, character.weight: "LoadLimit[3].carry", skill: athletics}
        dice: [3, 4]
        expect: {total: 8}
        hidden: true
      - given: {character: *mara, character.weight: "LoadLimit[3].carry", skill: fortitude}
        dice: [3, 4]
        expect: {total: 12}
        hidden: true

  make_contest:
    name: {en: One character against another, ru: Персонаж против персонажа}
    source: {en: 'Brutal, Gameplay, "Opposed check"', ru: 'Brutal, «Игровой процесс», «Встречная проверка»'}
    inputs:
      - character
      - skill
      - rival: {like: character, name: {en: Rival, ru: Соперник}}
      - rival_skill: {like: skill, name: {en: Rival's skill, ru: Навык соперника}}
      - even:
          name: {en: The contest is even, ru: Проверка равная}
          negative: {en: One side is active, ru: Одна из сторон активна}
          type: bool
          default: false
      - modifier: {default: 0}
      - rival_modifier: {like: modifier, name: {en: Rival's modifier, ru: Модификатор соперника}, default: 0}
      - roll_bonus: {default: 0}
      - rival_roll_bonus:
          {like: roll_bonus, name: {en: Rival's bonus to the roll, ru: Бонус к броску соперника}, default: 0}
      - moving: {default: false}
    outputs: [{winner: {name: {en: Winner, ru: Победитель}, type: Winner}}, extra]
    steps:
      - own_modifiers(character, skill, modifier, roll_bonus, moving)
      - do: own_modifiers(rival, rival_skill, rival_modifier, rival_roll_bonus, moving)
        say: {en: Your rival does the same., ru: Соперник делает то же.}
      - id: contest
        feat: >-
          opposed_check(bonus_in(character, skill), bonus_in(rival, rival_skill), even,
                        modifier, rival_modifier, roll_bonus, rival_roll_bonus)
        say:
          en: Make an {opposed_check}, in which you are the first side.
          ru: Действует правило «{opposed_check}»; вы — первая сторона.
      - winner: feat.winner
      - extra: feat.extra
    examples:
      - given: {character: *mara, skill: athletics, rival: *mara, rival_skill: mobility}
        dice: [3, 4, 3, 4]
        expect: {winner: first, extra: 0}
        hidden: true
      - given: {character: *mara, skill: athletics, rival: *mara, rival.weight: "LoadLimit[3].light", rival_skill: mobility}
        dice: [3, 4, 3, 4]
        expect: {winner: first, extra: 2}
        hidden: true

  make_climb:
    name: {en: Making a climb, ru: Персонаж взбирается}
    source: {en: 'Brutal, Gameplay, "Ordinary climbing"', ru: 'Brutal, «Игровой процесс», «Обычное взбирание»'}
    inputs:
      - character
      - pressed:
          name: {en: 'You are hurrying, fighting or distracted', ru: 'Спешит, в бою или отвлечён'}
          negative: {en: Unhurried, ru: Ничто не отвлекает}
          type: bool
          default: false
      - free_hands: {default: 2}
      - target: {default: Difficulty.ordinary.target}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - height: {name: {en: Height gained, ru: Набранная высота}, type: int, unit: m}
      - falls: {default: false}
    steps:
      - use_talents(character, Activity.climb, Skill.athletics, modifier, roll_bonus)
      - id: climb
        when: climb_needs_check(character.load, free_hands, pressed)
        then:
          - feat: >-
              climb(bonus_in(character, Skill.athletics), character.load, free_hands == 1, modifier, roll_bonus, target,
                    character.move)
          - height: feat.height
          - falls: feat.falls
        otherwise:
          - height: free_climb(character.load, character.move)
        say:
          en: Use {climb} if you must (see {climb_needs_check}), otherwise {free_climb}.
          ru: Если нужна проверка (см. «{climb_needs_check}»), действует правило «{climb}», иначе — «{free_climb}».
    examples:
      - {given: {character: *mara}, dice: [], expect: {height: 3}, hidden: true}
      - {given: {character: *mara, pressed: true}, dice: [3, 3], expect: {height: 4}, hidden: true}
      - {given: {character: *mara, free_hands: 1}, dice: [6, 6], expect: {height: 3}, hidden: true}
      # 5 − 4 for the load falls short of 10 by 4 or more on 5 or less.
      - {given: {character: *mara, character.weight: "LoadLimit[3].heavy"}, odds: {falls: 5/18}, hidden: true}
      - {given: {character: *mara, character.weight: "LoadLimit[3].carry"}, refused: true, hidden: true}

  make_long_jump:
    name: {en: Making a long jump, ru: Персонаж прыгает в длину}
    source: &jumps {en: 'Brutal, Gameplay, "Long and high jumps"', ru: 'Brutal, «Игровой процесс», «Прыжки в длину и высоту»'}
    text:
      en: For a jump past the easy distance.
      ru: Для прыжка, которому нужна проверка.
    inputs:
      - character
      - run_up: {optional: true}
      - terrain: {default: normal}
      - light: {default: normal}
      - run_distance: {optional: true}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [distance, {knocked_down: {default: false}}]
    steps:
      - use_talents(character, Activity.jump, Skill.athletics, modifier, roll_bonus)
      - id: jump
        when: run_up != none
        then:
          - feat: >-
              running_long_jump(
                character.attributes.strength, character.attributes.agility, bonus_in(character, Skill.athletics),
                run_up, character.load, modifier, roll_bonus, run_distance,
                mobility=bonus_in(character, Skill.mobility), terrain=terrain, light=light)
          - distance: feat.distance
          - knocked_down: feat.knocked_down
        otherwise:
          - distance: >-
              standing_long_jump(
                character.attributes.strength, bonus_in(character, Skill.athletics, Attribute.agility),
                character.load, modifier, roll_bonus).distance
        say:
          en: >-
            With a run-up, make a {running_long_jump}. Without, make a {standing_long_jump}, with Athletics on Agility.
          ru: >-
            С разбегом действует правило «{running_long_jump}», без него — «{standing_long_jump}», с Атлетикой от
            Ловкости.
    examples:
      # Athletics on Agility is 6, so 7 on the dice makes 3 extra successes.
      - {given: {character: *mara}, dice: [3, 4], expect: {distance: 1.8}, hidden: true}
      - {given: {character: *mara, run_up: 15}, dice: [3, 4], expect: {distance: 4.8}, hidden: true}
      - {given: {character: *mara, run_up: 5, terrain: difficult}, odds: {knocked_down: 1/6}, hidden: true}

  make_high_jump:
    name: {en: Making a high jump, ru: Персонаж прыгает в высоту}
    source: *jumps
    inputs:
      - character
      - run_up: {optional: true}
      - terrain: {default: normal}
      - light: {default: normal}
      - run_distance: {optional: true}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [success, reach, obstacle, {knocked_down: {default: false}}]
    terms:
      spring: {name: {en: Standing jump, ru: Прыжок с места}}
    steps:
      - use_talents(character, Activity.jump, Skill.athletics, modifier, roll_bonus)
      - {athletics: "bonus_in(character, Skill.athletics)", hidden: true}
      - {athletics_rank: character.skills.athletics.rank, hidden: true}
      - id: jump
        when: run_up != none
        then:
          - feat: >-
              running_high_jump(
                athletics, athletics_rank, bonus_in(character, Skill.mobility), run_up, character.load,
                modifier, roll_bonus, run_distance, terrain=terrain, light=light)
          - success: feat.success
          - reach: feat.reach
          - obstacle: feat.obstacle
          - knocked_down: feat.knocked_down
        otherwise:
          - spring: standing_high_jump(athletics, athletics_rank, character.load, modifier, roll_bonus)
          - success: spring.success
          - reach: spring.reach
          - obstacle: spring.obstacle
        say:
          en: With a run-up, make a {running_high_jump}. Without, make a {standing_high_jump}.
          ru: С разбегом действует правило «{running_high_jump}», без него — «{standing_high_jump}».
    examples:
      - {given: {character: *mara}, dice: [1, 2], expect: {reach: 2.7, obstacle: 0.7}, hidden: true}
      - {given: {character: *mara, run_up: 10}, dice: [3, 4], expect: {reach: 2.9, obstacle: 0.9}, hidden: true}
      - {given: {character: *mara, run_up: 5}, odds: {knocked_down: 1/36}, hidden: true}

  make_jump_down:
    name: {en: Making a jump down, ru: Персонаж спрыгивает}
    source: {en: 'Brutal, Gameplay, "Jumping down"', ru: 'Brutal, «Игровой процесс», «Спрыгивание»'}
    inputs: [character, height, {modifier: {default: 0}}, {roll_bonus: {default: 0}}]
    outputs:
      - fall_height
      - knocked_down
      - one_leg:
          name: {en: Lands on one leg, ru: Приземление на одну ногу}
          negative: {en: Not on one leg, ru: Не на одну ногу}
          type: bool
    steps:
      - use_talents(character, Activity.jump, Skill.mobility, modifier, roll_bonus)
      - id: jump
        feat: >-
          jump_down(height, character.attributes.agility, bonus_in(character, Skill.mobility), character.load,
                    modifier, roll_bonus)
      - fall_height: feat.fall_height
      - knocked_down: feat.knocked_down
      - one_leg: feat.one_leg
    examples:
      - {given: {character: *mara, height: 4}, dice: [2, 3], expect: {fall_height: 0, knocked_down: false}, hidden: true}
      - {given: {character: *mara, height: 6}, dice: [2, 3], expect: {fall_height: 2, knocked_down: true}, hidden: true}

  make_swim:
    name: {en: Swimming for a turn, ru: Персонаж плывёт один ход}
    source: {en: 'Brutal, Gameplay, "Swimming"', ru: 'Brutal, «Игровой процесс», «Плавание»'}
    ruling:
      en: One who is already drowning must check to surface, even in calm water.
      ru: Тому, кто уже тонет, нужна проверка, чтобы вынырнуть, даже в спокойной воде.
    inputs:
      - character
      - rough:
          name: {en: Waves or strong current, ru: Волны или сильное течение}
          negative: {en: Still water, ru: Спокойная вода}
          type: bool
          default: false
      - submerged:
          name: {en: Already drowning, ru: Уже тонет}
          negative: {en: At the surface, ru: На поверхности}
          type: bool
          default: false
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [{distance: {default: 0}}, {drowning: {default: false}}]
    terms:
      water: {name: {en: Conditions, ru: Условия}}
    steps:
      - use_talents(character, Activity.swim, Skill.athletics, modifier, roll_bonus)
      - load: load_borne(character.attributes.strength, character.weight, character.talents, true)
      - id: judge
        water: water_conditions(load, character.fatigue, rough)
      - id: swim
        cases:
          - when: water == Water.sinking
            then: [drowning: true]
          - when: water == Water.dangerous or submerged
            then:
              - feat: >-
                  dangerous_swim(bonus_in(character, Skill.athletics), load, submerged, modifier, roll_bonus,
                                 character.move)
              - distance: feat.distance
              - drowning: feat.drowning
          - otherwise:
              - distance: swim_distance(load, move=character.move)
        say:
          en: >-
            If you cannot swim, you start to drown. In danger, or already drowning, follow {dangerous_swim}.
            Otherwise move at your {swim_distance}.
          ru: >-
            Кто не может плыть, тонет. В опасных условиях и для уже тонущего действует правило «{dangerous_swim}»,
            иначе — «{swim_distance}».
    examples:
      - {given: {character: *mara}, dice: [], expect: {distance: 3}, hidden: true}
      - {given: {character: *mara, character.fatigue: 1}, odds: {distance == 0: 1/6}, hidden: true}
      - {given: {character: *mara, submerged: true}, dice: [2, 2], expect: {drowning: true}, hidden: true}
      - {given: {character: *mara, character.weight: "LoadLimit[3].drag"}, dice: [], expect: {drowning: true}, hidden: true}

  play_leg:
    name: {en: Time on the road, ru: Время в пути}
    source: &movement {en: 'Brutal, Gameplay, "Movement"', ru: 'Brutal, «Игровой процесс», «Передвижение»'}
    ruling:
      en: >-
        The sheet keeps the clocks between stages, but each march or rest stands alone: two short walks or rests do not
        add up to an unbroken one.
      ru: >-
        Отсчёты хранятся на листе, но каждый переход или отдых считается отдельно: из двух коротких не складывается один
        непрерывный.
    inputs:
      - character
      - leg: {name: {en: Leg, ru: Этап}, type: Leg}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - light: {default: normal}
      - gait: {default: careful}
    updates: [character]
    outputs: [{distance: {unit: km}}, {checks: {name: {en: Checks in all, ru: Всего проверок}}}]
    steps:
      - use_talents(character, Activity.march, Skill.fortitude, modifier, roll_bonus)
      - id: travel
        feat: >-
          journey([leg], character.attributes.endurance, bonus_in(character, Skill.fortitude), modifier, roll_bonus,
                  character.clocks, light=light, gait=gait)
      - distance: feat.distance
      - checks: feat.checks
      - id: tire
        do: character.fatigue += feat.fatigue
      - id: note_clocks
        character.clocks: feat.clocks
    examples:
      - {given: {character: *mara, leg: {minutes: 90}}, dice: [], expect: {distance: 7.5, checks: 0}, hidden: true}

  make_march:
    name: {en: Making a march, ru: Персонаж совершает переход}
    source: *movement
    inputs:
      - character
      - minutes
      - pace: {default: walk}
      - terrain: {default: normal}
      - light: {default: normal}
      - gait: {default: careful}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    updates: [character]
    outputs: [{distance: {unit: km}}, {checks: {name: {en: Checks in all, ru: Всего проверок}}}]
    steps:
      - id: march
        feat: play_leg(character, Leg(minutes, pace, character.load, terrain), modifier, roll_bonus, light, gait)
        say:
          en: It is one leg, under your load (see {play_leg}).
          ru: Это один этап с одним темпом и рельефом, под своей нагрузкой (см. «{play_leg}»).
      - distance: feat.distance
      - checks: feat.checks
    examples:
      - text:
          en: Mara keeps hurrying.
          ru: Мара спешит уже давно и не сбавляет шага.
        given:
          character:
            name: {en: Mara, ru: Мара}
            attributes: {strength: 3, endurance: 2}
            skills: {fortitude: {lead: endurance, rank: 3}}
            clocks: {fast_walk: 60}
          minutes: 30
          pace: fast_walk
        dice: [3, 3]
        expect: {distance: 3.75, character.fatigue: 1}
      # With Endurance 2, a light load calls for a check after 2 hours, and a forced march after 7.
      - given: {character: *mara, character.weight: "LoadLimit[3].light", minutes: 120}
        odds: {character.fatigue == 1: 1/6, distance == 8: 1}
        hidden: true
      - {given: {character: *mara, minutes: 420}, dice: [2, 2], expect: {character.fatigue: 1, checks: 1}, hidden: true}
      - {given: {character: *mara, character.weight: "LoadLimit[3].lift", minutes: 5}, refused: true, hidden: true}

  take_rest:
    name: {en: Taking a rest, ru: Персонаж отдыхает}
    source: *movement
    gap:
      en: How much fatigue a rest removes, if any, is up to the GM.
      ru: Снимает ли отдых усталость и сколько, решает Мастер.
    inputs:
      - character
      - minutes
      - rest: {default: halt}
      - keeps_load:
          name: {en: Load is kept on, ru: Груз не снят}
          negative: {en: Load is set down, ru: Груз снят}
          type: bool
          default: false
      - shed: {like: fatigue, name: {en: Fatigue that the GM removes, ru: 'Усталость, снятая Мастером'}, default: 0}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    updates: [character]
    steps:
      - id: rest
        do: >-
          play_leg(character, Leg(minutes, load=character.load if keeps_load else Load.unloaded, rest=rest),
                   modifier, roll_bonus)
        say:
          en: A rest is one leg, with your load set down unless you keep it on (see {play_leg}).
          ru: Привал или Полный отдых — это один этап; груз снят, если не решено иначе (см. «{play_leg}»).
      - id: recover
        do: character.fatigue -= shed
    examples:
      - given: {character: *mara, character.fatigue: 2, character.clocks: {long_run: 9, forced_march: 9}, minutes: 10}
        dice: []
        expect: {character.fatigue: 2, character.clocks: {long_run: 0, forced_march: 9}}
        hidden: true
      - given: {character: *mara, character.fatigue: 2, character.clocks: {forced_march: 9}, minutes: 1, rest: full, shed: 3}
        dice: []
        expect: {character.fatigue: 0, character.clocks: {forced_march: 0}}
        hidden: true
