# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 2
id: witcher
title: {en: The Witcher TRPG, ru: Ведьмак}
languages: [en, ru]
rounding: down
chapters:
  [checks, stats, skills, origins, professions, creation, characters, combat, fights, wounds, healing, magic, crafting,
   advancement]
credits:
  en: >-
    The Witcher TRPG is R. Talsorian's game. This summary follows the player's guide of the forum game Rubaily, and its
    page numbers are that guide's references to the rulebook. What the guide only cites comes from public fan
    implementations and is marked provisional. The wording and its translation are model-written.
  ru: >-
    Настольную ролевую игру «Ведьмак» выпускает издательство «Р. Талсориан». Этот конспект следует руководству форумной
    игры «Рубайлы»; номера страниц книги правил взяты оттуда же. То, на что руководство лишь ссылается, восстановлено
    по открытым любительским программам и помечено как временные значения. Текст и перевод написаны
    языковой моделью.
units:
  m: {en: m, ru: м}
  kg: {en: kg, ru: кг}
  crowns: {en: cr., ru: кр.}
  minutes: {en: min, ru: мин}
  hours: {en: h, ru: ч}
