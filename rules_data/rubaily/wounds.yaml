# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rules:
  other_effects:
    name: {en: Other effects, ru: Прочие эффекты}
    text:
      en: >-
        Rules for burning, being stunned, tavern brawls and the like come in when play needs them. If a character is
        built around one, ask the GM first.
      ru: >-
        Правила горения, оглушения, кабацкой драки и тому подобного вводят, когда они понадобятся. Если персонаж
        строится вокруг одного из них, сначала спросите мастера.
    source:
      en: Rubaily guide, "Wounds and death"
      ru: Руководство «Рубайлы», «Ранения и смерть»
    why:
      en: The guide sets out only the basics of combat.
      ru: В руководстве изложены только основы боя.
