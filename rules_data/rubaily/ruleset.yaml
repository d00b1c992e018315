# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 1
id: rubaily
extends: witcher
title: {en: Rubaily, ru: Рубайлы}
languages: [en, ru]
credits:
  en: >-
    The house rules of the forum game Rubaily, after its player's guide, on top of R. Talsorian's The Witcher TRPG.
    What the guide only cites comes from public fan implementations and is marked provisional. Where the guide gives no
    reason for a house rule, the reason is ours. The wording and its translation are model-written.
  ru: >-
    Домашние правила форумной игры «Рубайлы» по её руководству, поверх настольной ролевой игры «Ведьмак» издательства
    «Р. Талсориан». То, на что руководство лишь ссылается, восстановлено по открытым любительским программам и помечено
    как предварительное. Если руководство не объясняет домашнее правило, объяснение наше.
    Текст и перевод написаны языковой моделью.
