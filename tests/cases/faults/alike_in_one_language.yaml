# Two cousins, whom only Russian tells apart. Odds must keep them apart, and a rule must not.
format: 2
id: game
languages: [en, ru]
rules:
  Kin: {fields: [{name: text}]}
  Known:
    roll: d4
    columns: [{kin: Kin}]
    rows:
      he: {range: 1-2, kin: {name: {en: cousin, ru: брат}}}
      she: {range: 3, kin: {name: {en: cousin, ru: сестра}}}
      old: {range: 4, kin: {name: {en: uncle, ru: дядя}}}
  guest: {value: draw(Known).kin}
  is_cousin: {value: guest() == Known.he.kin}
  kinds: {value: "count(unique(each.kin for each in draw(Known, 2)))"}
  visit:
    results: [{en: cousin, ru: брат}, {en: cousin, ru: сестра}, {en: cousin, ru: cousin}]
