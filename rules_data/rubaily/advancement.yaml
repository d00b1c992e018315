# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rules:
  no_head_start:
    name: {en: No points at the start, ru: Без очков на старте}
    text:
      en: A new character has no skill points saved up. The first ones are earned in play.
      ru: У нового персонажа нет накопленных очков навыка. Первые он заработает в игре.
    source:
      en: Rubaily guide, "Level up!"
      ru: Руководство «Рубайлы», «Левелап!»
    why:
      en: Players should get to know the system before they advance in it.
      ru: Прежде чем развивать персонажа, стоит освоиться с системой.
