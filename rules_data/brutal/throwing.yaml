# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Throwing heavy objects, ru: Метание тяжёлых предметов}
text:
  en: Any object up to the Carry limit can be thrown. Weapons made for throwing have ranges of their own.
  ru: Метнуть можно любой предмет до предела «Нести». У метательного оружия дистанции свои.

terms:
  throw: {name: {en: Object, ru: Предмет}, type: Throw}

rules:
  Action:
    name: {en: Actions, ru: Действия}
    source: &throwing
      en: Brutal, Gameplay, "Throwing heavy objects"
      ru: Brutal, «Игровой процесс», «Метание тяжёлых предметов»
    hidden: true
    rows:
      standard: {name: {en: Standard, ru: Стандартное}}
      full: {name: {en: Full, ru: Полное}}

  Throw:
    name: {en: Throws by weight class, ru: Метание по категориям веса}
    source: *throwing
    text:
      en: Class the object by its own weight (see {load_level}). Distances are in metres.
      ru: Категорию определяет вес самого предмета (см. «{load_level}»). Дистанции даны в метрах.
    ruling:
      en: >-
        Where a failed throw goes half as far, it is half of a bare success, rounded only for the Light class. A heavy
        throw always goes at least {shortest_heavy_throw}, so that success is never worse than failure.
      ru: >-
        Половина дистанции при провале считается от простого успеха и округляется только для лёгкого предмета. Тяжёлый
        всегда летит хотя бы на {shortest_heavy_throw}, чтобы успех не оказался хуже провала.
    screen: true
    columns:
      - action: {name: {en: Action, ru: Действие}, type: Action}
      - difficulty: {name: {en: Difficulty, ru: СЗ}, type: Difficulty}
      - on_success: {name: {en: On a success, ru: При успехе}, type: number, unit: m, inputs: [strength, extra]}
      - on_failure: {name: {en: On a failure, ru: При провале}, type: number, unit: m, inputs: [strength]}
    rows:
      unloaded:
        name: {en: Unloaded, ru: Без нагрузки}
        action: standard
        difficulty: ordinary
        on_success: 2 * strength + floor(extra / 2)
        on_failure: strength
      light:
        name: {en: Light, ru: Лёгкая}
        action: standard
        difficulty: ordinary
        on_success: strength + floor(extra / 2)
        on_failure: round(strength / 2)
      heavy:
        name: {en: Heavy, ru: Тяжёлая}
        action: full
        difficulty: ordinary
        on_success: max(strength / 2 + floor(extra / 4), shortest_heavy_throw)
        on_failure: max(strength / 4, shortest_heavy_throw)
      carry:
        name: {en: Carry, ru: Нести}
        action: full
        difficulty: hard
        on_success: 1 + floor(extra / 4)
        on_failure: 0

  shortest_heavy_throw:
    name: {en: Shortest heavy throw, ru: Наименьший тяжёлый бросок}
    source: *throwing
    value: 1
    unit: m
    hidden: true

  throw_distance:
    name: {en: Distance of a throw, ru: Дальность метания}
    source: *throwing
    text:
      en: How far an object flies, once the check is known.
      ru: Как далеко летит предмет, когда исход проверки известен.
    hidden: true
    inputs:
      - strength
      - throw
      - success: {default: true}
      - extra: {default: 0}
    value: throw.on_success(strength, extra) if success else throw.on_failure(strength)
    unit: m
    examples:
      - {given: {strength: 1, throw: heavy}, expect: 1, hidden: true}
      - {given: {strength: 1, throw: heavy, extra: 4}, expect: 1.5, hidden: true}
      - {given: {strength: 3, throw: heavy, success: false}, expect: 1, hidden: true}

  throw_object:
    name: {en: Throwing an object, ru: Метание предмета}
    source: *throwing
    text:
      en: >-
        The object, and whatever it hits, takes shock damage as from a fall of the distance thrown.
      ru: >-
        Предмет и то, во что он попал, получают шоковый урон, как от падения с высоты, равной дистанции.
    gap:
      en: Shock damage and the ranges of throwing weapons are not in this chapter of the book.
      ru: Шокового урона и дистанций метательного оружия в этой главе книги нет.
    inputs:
      - strength
      - athletics
      - weight_class
      - gear: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - already_raised:
          name: {en: Already raised, ru: Предмет уже поднят}
          negative: {en: Still on the ground, ru: Предмет на земле}
          type: bool
          default: false
          by_name: true
    outputs:
      - distance
      - left_lying:
          name: {en: The object is left lying, ru: Поднять не удалось}
          negative: {en: The object is raised, ru: Предмет поднят}
          type: bool
          default: false
          by_name: true
    steps:
      - require: weight_class.throw != none
      - throw: weight_class.throw
        hidden: true
      - when: weight_class > Load.heavy and not already_raised
        then:
          - left_lying: >-
              not pick_up(athletics, weight_class, gear=gear, modifier=modifier, roll_bonus=roll_bonus).success
        say:
          en: A Carry weight not yet in hand must be raised (see {pick_up}); if that fails, there is no throw.
          ru: Вес «Нести», если он ещё не в руках, поднимите (см. «{pick_up}»). Не вышло — метания нет.
      # An object left lying gets a check past the penalty cap, which fails with no dice. The throw cannot just `stop`
      # there, since house rules may set outputs of their own in the steps that follow.
      - id: attempt
        attempt: >-
          check(0, modifier=-modifier_cap - 1) if left_lying
          else check(athletics, throw.difficulty.target, modifier + gear.active_penalty, roll_bonus)
        say:
          en: "**Check Athletics** against the table's difficulty, with any overload penalty."
          ru: "**Проверьте Атлетику** против СЗ из таблицы, с учётом перегруза."
      - require: attempt.possible or left_lying
      - id: outcome
        distance: 0 if left_lying else throw_distance(strength, throw, attempt.success, attempt.extra)
        say: {en: Read the distance from the table., ru: Дистанцию возьмите из таблицы.}
    examples:
      - text: {en: Boris hurls a keg., ru: Борис швыряет бочонок.}
        given: {strength: 3, athletics: 5, weight_class: light}
        dice: [4, 4]
        expect: {distance: 4}
      - {given: {strength: 3, athletics: 5, weight_class: light}, dice: [2, 2], expect: {distance: 2}, hidden: true}
      - {given: {strength: 3, athletics: 5, weight_class: unloaded}, dice: [3, 3], expect: {distance: 6}, hidden: true}
      - {given: {strength: 3, athletics: 5, weight_class: unloaded}, dice: [3, 4], expect: {distance: 7}, hidden: true}
      - {given: {strength: 3, athletics: 5, weight_class: unloaded}, dice: [2, 2], expect: {distance: 3}, hidden: true}
      - {given: {strength: 5, athletics: 5, weight_class: heavy}, dice: [4, 4], expect: {distance: 2.5}, hidden: true}
      - {given: {strength: 5, athletics: 5, weight_class: heavy}, dice: [4, 5], expect: {distance: 3.5}, hidden: true}
      - {given: {strength: 5, athletics: 5, weight_class: heavy}, dice: [2, 2], expect: {distance: 1.25}, hidden: true}
      - given: {strength: 5, athletics: 5, weight_class: carry, already_raised: true}
        odds: {distance == 0: 5/12, distance == 2: 1/12}
        hidden: true
      - {given: {strength: 5, athletics: 5, weight_class: lift}, refused: true, hidden: true}
      - name: {en: 'Raised, then thrown', ru: Поднял и метнул}
        given: {strength: 5, athletics: 5, weight_class: carry}
        dice: [2, 3, 5, 6]
        expect: {distance: 2, left_lying: false}
        hidden: true
      - given: {strength: 5, athletics: 5, weight_class: carry}
        dice: [2, 2]
        expect: {distance: 0, left_lying: true}
        hidden: true
      # Raising needs 5 or more on the dice (5/6), and the throw 7 or more (7/12).
      - given: {strength: 5, athletics: 5, weight_class: carry}
        odds: {left_lying: 1/6, distance > 0: 35/72}
        hidden: true
