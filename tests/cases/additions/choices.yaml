format: 2
id: heist
languages: [en, ru]
terms:
  loot: {name: {en: Loot, ru: Добыча}, type: int}
  heat: {name: {en: Heat, ru: Шум}, type: int}
rules:
  Tool:
    name: {en: Tools, ru: Инструменты}
    columns: [{bonus: {type: int, name: {en: Bonus, ru: Бонус}}}]
    rows:
      pick: {name: {en: Lock pick, ru: Отмычка}, bonus: 2}
      bar: {name: {en: Crowbar, ru: Лом}, bonus: 1}
      rope: {name: {en: Rope, ru: Верёвка}, bonus: 0}

  # Every choice has a habit.
  search:
    name: {en: Search, ru: Обыск}
    outputs: [loot]
    steps:
      - loot: d6
      - for: room
        in: 1..2
        do:
          - may: {en: "Leave {loot} and search on", ru: "Бросить {loot} и искать дальше"}
            id: search_on
            then: [{loot: d6}]
            otherwise: [stop]
            usually: loot <= 2
    examples:
      - {dice: [2, 5], expect: {loot: 5}}
      - {dice: [6, 1], choices: [true, false], expect: {loot: 1}}
      - {odds: {loot == 6: 13/54}}      # (1 + 1/3 + 1/9) / 6

  # The second choice has none.
  job:
    name: {en: Job, ru: Дело}
    outputs: [loot, {heat: {default: 0}}]
    steps:
      - loot: d6
      - may: {en: Bribe the porter, ru: Подкупить привратника}
        then: [loot -= 1]
        otherwise: [heat += 1]
        usually: loot >= 4
      - choose:
          door: {name: {en: By the door, ru: Через дверь}, then: [heat += d4]}
          roof: {name: {en: Over the roof, ru: По крыше}, then: [loot += d8]}
          sewer: {name: {en: Through the sewer, ru: По стоку}, when: heat > 0, then: [{heat: 0}]}
      - may: {en: Call the watch, ru: Позвать стражу}
        who: {en: the GM, ru: ведущий}
        then: [heat += d10]
        usually: heat >= 3
    examples:
      - {dice: [5, 7], choices: [true, roof, false], expect: {loot: 11, heat: 0}}
      - {dice: [2, 9], choices: [no, Through the sewer, yes], expect: {loot: 2, heat: 9}}

  pack:
    name: {en: Pack, ru: Сборы}
    terms: {kit: {name: {en: Kit, ru: Набор}, type: list of Tool}}
    outputs: [kit]
    steps:
      - {choose: kit, from: Tool, count: 0..2}
    examples:
      - {choices: [[rope, pick]], expect: {kit: [pick, rope]}}
      - {choices: [[]], expect: {kit: []}}

  gamble:
    name: {en: Gamble, ru: Игра}
    terms: {kept: {name: {en: Kept, ru: Оставлено}, type: list of int}}
    outputs: [loot]
    steps:
      - {choose: kept, from: faces(3d6), count: 0..3}
      - loot: sum(kept) + (3 - count(kept))d6
    examples:
      - {dice: [6, 1, 6, 4], choices: [[6, 6]], expect: {loot: 16}}
