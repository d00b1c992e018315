# yaml-language-server: $schema=../../schemas/ruleset.schema.json
changes:
  starting_money:
    why:
      en: The guide hands out what it calls the profession's average sum, with no roll. It gives no reason.
      ru: Руководство выдаёт «средний чек» профессии, без броска. Причины оно не называет.
    provisional: remove
    value: profession.base_money * 6
    examples:
      - {hidden: true, given: {profession: priest}, expect: 450}
      - {hidden: true, given: {profession: criminal}, expect: 600}
      - {hidden: true, given: {profession: bard}, expect: 720}
      - {hidden: true, given: {profession: craftsman}, expect: 720}
      - {hidden: true, given: {profession: doctor}, expect: 900}
      - {hidden: true, given: {profession: man_at_arms}, expect: 900}
      - {hidden: true, given: {profession: merchant}, expect: 1080}
      - {hidden: true, given: {profession: noble}, expect: 1200}
    tabulate:
      - name: {en: Money by profession, ru: Деньги по профессиям}
        down: {profession: Profession}
