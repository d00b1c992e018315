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
      en: The guide's author thinks a head start unwise while the system is still unfamiliar.
      ru: Автор руководства не стал давать фору, пока система игрокам в новинку.
