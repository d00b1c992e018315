# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 2
id: rubaily
extends: witcher
title: {en: Rubaily, ru: Рубайлы}
languages: [en, ru]
credits:
  en: >-
    The house rules of Rubaily, a forum game, after its player's guide, on top of R. Talsorian's The Witcher TRPG. What
    the guide only cites comes from public fan implementations and is marked provisional. A reason for a house rule is
    the guide's only where it says so; the other notes are ours. The wording and its translation are model-written.
  ru: >-
    Домашние правила форумной игры «Рубайлы» по её руководству, поверх настольной ролевой игры «Ведьмак» издательства
    «Р. Талсориан». То, на что руководство лишь ссылается, восстановлено по открытым любительским программам и помечено
    как временные значения. Довод в пользу домашнего правила взят из руководства, только если так и сказано; остальные
    пояснения наши. Текст и перевод написаны языковой моделью.
