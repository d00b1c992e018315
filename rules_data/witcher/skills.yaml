# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Skills, ru: Навыки}

terms:
  ability: {name: {en: Skill, ru: Навык}, type: Skill}
  skills: {name: {en: Skills, ru: Навыки}, type: map of Skill to int}
  rank:
    name: {en: Rank, ru: Ранг}
    text:
      en: The points bought in a skill, without any bonus.
      ru: Очки, вложенные в навык, без учёта бонусов.
    type: int
    min: 0

rules:
  Skill:
    name: {en: General skills, ru: Общие навыки}
    text:
      en: Anyone may roll these. The untrained add only the stat.
      ru: Общий навык может проверять кто угодно. Если рангов в нём нет, прибавляйте одну характеристику.
    source:
      en: Rubaily guide, step 3; rulebook, pp. 50–56
      ru: Руководство «Рубайлы», шаг 3; книга правил, стр. 50–56
    provisional:
      en: The guide names only some skills and gives no stats. The list follows fan implementations.
      ru: Руководство называет лишь часть навыков, и без характеристик. Список взят из любительских программ.
    columns:
      - stat: Stat
      - group: {name: {en: Group, ru: Группа}, type: SkillGroup, optional: true}
    rows:
      awareness: {name: {en: Awareness, ru: Внимание}, stat: intelligence}
      business: {name: {en: Business, ru: Делец}, stat: intelligence}
      deduction: {name: {en: Deduction, ru: Дедукция}, stat: intelligence}
      education: {name: {en: Education, ru: Образование}, stat: intelligence}
      common_speech: {name: {en: Common Speech, ru: Всеобщий язык}, stat: intelligence, group: language}
      elder_speech: {name: {en: Elder Speech, ru: Старшая речь}, stat: intelligence, group: language}
      dwarven: {name: {en: Dwarven, ru: Язык краснолюдов}, stat: intelligence, group: language}
      monster_lore: {name: {en: Monster Lore, ru: Монстрология}, stat: intelligence}
      social_etiquette: {name: {en: Social Etiquette, ru: Этикет}, stat: intelligence}
      streetwise: {name: {en: Streetwise, ru: Ориентирование в городе}, stat: intelligence}
      tactics: {name: {en: Tactics, ru: Тактика}, stat: intelligence, group: combat}
      teaching: {name: {en: Teaching, ru: Обучение}, stat: intelligence}
      wilderness_survival: {name: {en: Wilderness Survival, ru: Выживание}, stat: intelligence}

      brawling: {name: {en: Brawling, ru: Драка}, stat: reflexes, group: combat}
      dodge: {name: {en: Dodge/Escape, ru: Уклонение}, stat: reflexes}
      melee: {name: {en: Melee, ru: Ближний бой}, stat: reflexes, group: combat}
      riding: {name: {en: Riding, ru: Верховая езда}, stat: reflexes, group: combat}
      sailing: {name: {en: Sailing, ru: Мореплавание}, stat: reflexes}
      small_blades: {name: {en: Small Blades, ru: Короткие клинки}, stat: reflexes, group: combat}
      staff_spear: {name: {en: Staff/Spear, ru: Древковое оружие}, stat: reflexes, group: combat}
      swordsmanship: {name: {en: Swordsmanship, ru: Владение мечом}, stat: reflexes, group: combat}

      archery: {name: {en: Archery, ru: Стрельба из лука}, stat: dexterity, group: combat}
      athletics: {name: {en: Athletics, ru: Атлетика}, stat: dexterity, group: combat}
      crossbow: {name: {en: Crossbow, ru: Стрельба из арбалета}, stat: dexterity, group: combat}
      sleight_of_hand: {name: {en: Sleight of Hand, ru: Ловкость рук}, stat: dexterity}
      stealth: {name: {en: Stealth, ru: Скрытность}, stat: dexterity}

      physique: {name: {en: Physique, ru: Сила}, stat: body}
      endurance: {name: {en: Endurance, ru: Выносливость}, stat: body}

      charisma: {name: {en: Charisma, ru: Харизма}, stat: empathy}
      deceit: {name: {en: Deceit, ru: Обман}, stat: empathy}
      fine_arts: {name: {en: Fine Arts, ru: Искусство}, stat: empathy}
      gambling: {name: {en: Gambling, ru: Азартные игры}, stat: empathy}
      grooming: {name: {en: Grooming and Style, ru: Внешний вид}, stat: empathy}
      human_perception: {name: {en: Human Perception, ru: Понимание людей}, stat: empathy}
      leadership: {name: {en: Leadership, ru: Лидерство}, stat: empathy}
      persuasion: {name: {en: Persuasion, ru: Убеждение}, stat: empathy}
      performance: {name: {en: Performance, ru: Выступление}, stat: empathy}
      seduction: {name: {en: Seduction, ru: Соблазнение}, stat: empathy}

      alchemy: {name: {en: Alchemy, ru: Алхимия}, stat: craft}
      crafting: {name: {en: Crafting, ru: Ремесло}, stat: craft}
      disguise: {name: {en: Disguise, ru: Маскировка}, stat: craft}
      first_aid: {name: {en: First Aid, ru: Первая помощь}, stat: craft}
      forgery: {name: {en: Forgery, ru: Подделка}, stat: craft}
      pick_lock: {name: {en: Pick Lock, ru: Взлом замков}, stat: craft}
      trap_crafting: {name: {en: Trap Crafting, ru: Знание ловушек}, stat: craft}

      courage: {name: {en: Courage, ru: Храбрость}, stat: will}
      hex_weaving: {name: {en: Hex Weaving, ru: Наложение проклятий}, stat: will}
      intimidation: {name: {en: Intimidation, ru: Запугивание}, stat: will}
      spell_casting: {name: {en: Spell Casting, ru: Сотворение заклинаний}, stat: will}
      resist_magic: {name: {en: Resist Magic, ru: Сопротивление магии}, stat: will}
      resist_coercion: {name: {en: Resist Coercion, ru: Сопротивление принуждению}, stat: will}
      ritual_crafting: {name: {en: Ritual Crafting, ru: Проведение ритуалов}, stat: will}

  SkillGroup:
    name: {en: Groups of skills, ru: Группы навыков}
    source:
      en: Rulebook, pp. 38–45
      ru: Книга правил, стр. 38–45
    hidden: true
    rows:
      combat: {name: {en: Combat, ru: Боевые}}
      language: {name: {en: Languages, ru: Языки}}
