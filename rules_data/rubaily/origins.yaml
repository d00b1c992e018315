# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rules:
  closed_choices:
    name: {en: Who can be played, ru: Кем можно играть}
    text:
      en: >-
        Witchers, mages and Nilfgaardians are closed to players. The supplement's halflings, Nobles and items are in
        use, but not its estates, so a Noble has no land.
      ru: >-
        Ведьмаки, маги и нильфгаардцы игрокам недоступны. Низушки, аристократы и предметы из дополнения в ходу,
        а правила о поместьях — нет, поэтому земли у аристократа не будет.
    source:
      en: Rubaily guide, introduction and steps 1 and 4
      ru: Руководство «Рубайлы», вступление и шаги 1 и 4
    why:
      en: >-
        The guide rules out Nilfgaardians for the era and witchers for the module's design. It gives no reason for the
        rest.
      ru: >-
        Нильфгаардцев руководство исключает из-за эпохи, ведьмаков — из-за замысла модуля. Остального оно не объясняет.

  optional_past:
    name: {en: The past is optional, ru: Прошлое по желанию}
    text:
      en: >-
        A player may ask for the {LifeEvent} roll, and must then keep what comes up. The most influential friend is
        optional too, rolled or chosen, and may come with a keepsake that is worth some money.
      ru: >-
        Игрок может попросить бросок по таблице «{LifeEvent}», и тогда принимает любой исход. Самый влиятельный друг
        тоже необязателен; его выбирают или бросают, и от него может достаться мелкая вещь, обычно ценная безделушка.
    source:
      en: Rubaily guide, step 2
      ru: Руководство «Рубайлы», шаг 2
    why:
      en: The guide gives no reason. In effect, each player chooses whether to take the gamble.
      ru: Причины руководство не называет. На деле каждый сам решает, рисковать ли.
