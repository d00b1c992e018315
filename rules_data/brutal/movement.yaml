# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Movement, ru: Передвижение}

terms:
  move:
    name: {en: Move, ru: Передвижение}
    text:
      en: The length of one ordinary move, before load and terrain. A human's is {human_move}.
      ru: Дистанция обычного движения без учёта нагрузки и рельефа. У человека это {human_move}.
    type: int
    min: 1
    unit: m
  stride: {name: {en: Stride, ru: Передвижение с нагрузкой}, type: int, unit: m}
  distance: {name: {en: Distance, ru: Дистанция}, type: number, unit: m}
  one_move: {name: {en: One move, ru: Одно движение}, type: int, unit: m}
  speed: {name: {en: Speed, ru: Скорость}, type: number, unit: kmh}
  minutes: {name: {en: Time, ru: Время}, type: int, min: 0, unit: min}
  rounds: {name: {en: Rounds, ru: Раунды}, type: int, min: 0}
  terrain: {name: {en: Terrain, ru: Рельеф}, type: Terrain}
  going: {name: {en: Effective terrain, ru: Итоговый рельеф}, type: Terrain}
  moves_as: {name: {en: Terrain equivalent, ru: Считается рельефом}, type: Terrain}
  pace: {name: {en: Pace, ru: Темп}, type: Pace}
  can_run:
    name: {en: Allows running, ru: Бег и натиск возможны}
    negative: {en: Allows no running, ru: Бег и натиск невозможны}
    type: bool
  balance: {name: {en: Balance when running, ru: Баланс при беге}, type: Difficulty}
  falls:
    name: {en: Falls, ru: Падение}
    negative: {en: No fall, ru: Без падения}
    type: bool

rules:
  time_styles:
    name: {en: Precise and narrative time, ru: Точное и описательное время}
    source: &time
      en: Brutal, Gameplay, "Narrative and precise time"
      ru: Brutal, «Игровой процесс», «Описательное и точное время»
    text:
      en: |
        - **Precise time** runs in rounds, one turn each. A character may move, charge or run. Move depends only on the
          kind of creature: a human's is {human_move}.
        - **Narrative time** is counted loosely. An unhurried, unloaded human on a good road walks at {walking_speed}:
          {walk_per_minute} in a minute, or {walk_per_day} in a marching day of {marching_day}.
      ru: |
        - **Точное время** идёт раундами, в раунде у каждого один ход. Доступны движение, натиск и бег. Передвижение
          зависит только от типа существа: у человека это {human_move}.
        - **Описательное время** считают примерно. Налегке, без спешки и по хорошей дороге человек идёт со скоростью
          {walking_speed}: {walk_per_minute} за минуту или {walk_per_day} за дневной переход ({marching_day}).
    gap:
      en: >-
        The length of a round, the kinds of action, charge and run distances and the Move of other creatures are not in
        this chapter of the book.
      ru: Длины раунда, видов действий, дистанций натиска и бега и Передвижения других существ в этой главе книги нет.

  human_move:
    name: {en: A human's Move, ru: Передвижение человека}
    source: *time
    value: 5
    unit: m
    hidden: true

  walk_per_minute:
    name: {en: A minute's walk, ru: Путь за минуту}
    source: *time
    value: 80
    unit: m
    hidden: true

  walking_speed:
    name: {en: Walking speed, ru: Скорость шага}
    source: *time
    value: 5
    unit: kmh
    hidden: true

  marching_day:
    name: {en: Marching day, ru: Дневной переход}
    source: {en: 'Brutal, Gameplay, "Forced march"', ru: 'Brutal, «Игровой процесс», «Форсированный марш»'}
    value: 6
    unit: h
    hidden: true

  walk_per_day:
    name: {en: A day's walk, ru: Путь за день}
    source: *time
    value: walking_speed * marching_day
    unit: km
    hidden: true

  Terrain:
    name: {en: Terrain, ru: Рельеф}
    source: &movement {en: 'Brutal, Gameplay, "Movement"', ru: 'Brutal, «Игровой процесс», «Передвижение»'}
    ruling:
      en: Difficult terrain is never defined. Its half speed is taken from the rule for an overloaded character.
      ru: Сложный рельеф в книге не определён. Замедление вдвое взято из правила о перегруженном персонаже.
    gap:
      en: >-
        Table 1.5, on crossing difficult terrain quickly, is named and not printed. The GM judges the ground and sets
        any modifier.
      ru: >-
        Таблица 1.5 о быстром прохождении сложного рельефа названа, но не напечатана. Рельеф и модификаторы назначает
        Мастер.
    text:
      en: No running also means no charging.
      ru: Бег и натиск может исключить и рельеф, и нагрузка.
    screen: true
    columns:
      - divisor: {name: {en: Speed divisor, ru: Делитель скорости}, type: int, min: 1}
      - can_run
      - balance: {optional: true}
    rows:
      normal: {name: {en: Normal, ru: Обычный}, divisor: 1, can_run: true}
      difficult:
        name: {en: Difficult, ru: Сложный}
        divisor: 2
        can_run: true
        balance: ordinary
        text:
          en: A crowd, bushes, steep stairs.
          ru: Толпа, кусты, крутая лестница.
      very_difficult:
        name: {en: Very difficult, ru: Очень сложный}
        divisor: 4
        can_run: false
        text:
          en: Boulders, deep mud, snow to the waist, a narrow breach.
          ru: Валуны, глубокая грязь, снег по пояс, узкий пролом.

  effective_terrain:
    name: {en: Effective terrain, ru: Итоговый рельеф}
    source: {en: 'Brutal, Gameplay, "Weight and load"', ru: 'Brutal, «Игровой процесс», «Вес и нагрузка»'}
    ruling:
      en: The book combines two such hindrances only for a lifted weight. Its answer there is used for every pair.
      ru: Две такие помехи книга сочетает только для поднятого груза. Это решение распространено на все сочетания.
    inputs:
      - terrain: {default: normal}
      - load: {default: unloaded}
      - light: {default: normal}
      - gait: {default: careful, by_name: true}
    outputs:
      - result: {name: {en: Effective terrain, ru: Итоговый рельеф}, type: Terrain}
    terms:
      hindrances: {name: {en: Hindrances, ru: Помехи}}
      going: {name: {en: Terrain with hindrances, ru: Рельеф с учётом помех}}
    steps:
      - require: load.moves_as != none
        say: {en: A weight above the Drag limit cannot be moved., ru: Вес сверх предела «Тащить» не сдвинуть.}
      - hindrances: >-
          ([terrain] if terrain > Terrain.normal else [])
          + ([load.moves_as] if load.moves_as > Terrain.normal else [])
          + ([light.moves_as] if light.moves_as > Terrain.normal and (not light.blind or gait == DarkGait.careful)
             else [])
        hidden: true
      - going: max(hindrances) if hindrances != [] else terrain
        hidden: true
      - when: count(hindrances) > 1
        then:
          - going: Terrain.very_difficult
        hidden: true
      - id: combine
        result: going
        say:
          en: >-
            A great load (see {Load}) slows a character as bad ground does, and feeling the way in total darkness counts
            as difficult terrain. If any two of ground, load and darkness hinder, the terrain is very difficult.
          ru: >-
            Большой груз замедляет, как плохая местность (см. «{Load}»), а шаг на ощупь в полной тьме считается сложным
            рельефом. Если помех (местность, груз, тьма) две или больше, рельеф очень сложный.
    examples:
      - {given: {load: carry}, expect: difficult, hidden: true}
      - {given: {terrain: difficult, load: heavy}, expect: difficult, hidden: true}
      - {given: {terrain: difficult, load: lift}, expect: very_difficult, hidden: true}
      - {given: {load: carry, light: total_darkness}, expect: very_difficult, hidden: true}
      - {given: {load: immovable}, refused: true, hidden: true}
      - {given: {light: total_darkness, gait: normal}, expect: normal, hidden: true}
      - {given: {load: carry, light: total_darkness, gait: running}, expect: difficult, hidden: true}

  move_distance:
    name: {en: Distance of a move, ru: Дистанция движения}
    reads: {en: the distance of a move, ru: дистанция движения}
    source: *time
    ruling:
      en: >-
        The load is subtracted before the terrain divides. Total darkness slows only one who is feeling the way; going
        faster makes the check harder instead (see {move_in_darkness}). For a run, put its distance in place of Move.
      ru: >-
        Сначала учитывается нагрузка, затем рельеф. Полная тьма замедляет только идущего на ощупь; кто движется быстрее,
        тому труднее проверка (см. «{move_in_darkness}»). Для бега вместо Передвижения берите его дистанцию.
    inputs:
      - load: {default: unloaded}
      - terrain: {default: normal}
      - move: {default: human_move}
      - light: {default: normal}
      - gait: {default: careful, by_name: true}
    outputs:
      - result: {name: {en: Distance, ru: Дистанция}, type: int, unit: m}
    steps:
      - going: effective_terrain(terrain, load, light, gait=gait)
      - when: gait == DarkGait.running
        then:
          - require: going.can_run and load.can_run
      - id: divide
        result: max(round((move - load.move_loss) / going.divisor), shortest_move)
    tabulate:
      - name: {en: A human's move, ru: Движение человека}
        down:
          load: "[tier for tier in Load if tier.can_run]"
        across:
          terrain: Terrain
        screen: true
    examples:
      - {given: {load: light, terrain: difficult}, expect: 2, hidden: true}
      - {given: {load: unloaded}, expect: 5, hidden: true}
      - {given: {terrain: difficult}, expect: 3, hidden: true}
      - {given: {load: heavy, terrain: difficult}, expect: 2, hidden: true}
      - {given: {load: heavy, terrain: very_difficult, move: 3}, expect: 1, hidden: true}
      - {given: {load: carry}, expect: 3, hidden: true}
      - {given: {load: carry, terrain: difficult}, expect: 1, hidden: true}
      - {given: {load: drag}, expect: 1, hidden: true}
      - {given: {light: total_darkness}, expect: 3, hidden: true}
      - {given: {load: immovable}, refused: true, hidden: true}
      - name: {en: At normal speed in total darkness, ru: В полной тьме с обычной скоростью}
        given: {light: total_darkness, gait: normal}
        expect: 5
        hidden: true
      - {given: {light: total_darkness, gait: running, move: 15}, expect: 15, hidden: true}
      - {given: {light: total_darkness, terrain: difficult}, expect: 1, hidden: true}
      - {given: {light: total_darkness, terrain: difficult, gait: normal}, expect: 3, hidden: true}
      - {given: {terrain: very_difficult, gait: running}, refused: true, hidden: true}
      - {given: {load: lift, gait: running}, refused: true, hidden: true}

  shortest_move:
    name: {en: Shortest move, ru: Наименьшее движение}
    source: *movement
    value: 1
    unit: m
    hidden: true

  run_or_charge:
    name: {en: Running and charging, ru: Бег и натиск}
    source: *movement
    text:
      en: >-
        Bad ground, overload and darkness can trip a runner. The GM may allow another skill, such as Athletics to smash
        through a crowd or thicket.
      ru: >-
        На плохой местности, с перегрузом и в темноте бегущий может упасть. Мастер может разрешить другой Навык,
        например Атлетику, чтобы ломиться сквозь толпу или кусты.
    ruling:
      en: >-
        Ground and darkness together call for just one check, with no penalty for light. The book names a charge only
        for total darkness, so the dark does not hinder one.
      ru: >-
        Если баланса требуют и рельеф, и темнота, бросок один, по большей СЗ и без штрафа за освещение. Натиск в книге
        упомянут только для полной тьмы, поэтому темнота ему не мешает.
    inputs:
      - mobility
      - terrain: {default: normal}
      - load: {default: unloaded}
      - light: {default: normal}
      - charge:
          name: {en: Charging, ru: Натиск}
          negative: {en: Running, ru: Бег}
          type: bool
          default: false
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - falls: {default: false}
    terms:
      needed: {name: {en: Difficulties of balance, ru: СЗ баланса}, type: list of int}
    steps:
      - going: effective_terrain(terrain, load)
      - require: going.can_run and load.can_run
      - needed: "[going.balance.target] if going.balance != none else []"
        hidden: true
      - when: light.balance != none and (light.blind or not charge)
        then:
          - needed: needed + [light.balance.target]
        hidden: true
      - when: count(needed) == 0
        then: [stop]
        hidden: true
      - target: max(needed)
        hidden: true
      - id: keep_balance
        attempt: check(mobility, target, modifier + load.penalty, roll_bonus)
        say:
          en: >-
            **Check Mobility**, with load penalty but none for light, against the highest that applies:
            {Terrain.difficult.balance.target} on difficult terrain, {Light.dark.balance.target} to run (not charge) in
            the dark, {Light.total_darkness.balance.target} in total darkness. If none does, do not roll.
          ru: >-
            **Проверьте Подвижность** со штрафом за нагрузку, но не за освещение, против наибольшей подходящей СЗ:
            {Terrain.difficult.balance.target} на сложном рельефе, {Light.dark.balance.target} при беге (но не натиске)
            в темноте, {Light.total_darkness.balance.target} в полной тьме. Если ничто не подходит, бросок не нужен.
      - require: attempt.possible
      - falls: not attempt.success
    examples:
      - text: {en: Boris runs through a crowd., ru: Борис бежит сквозь толпу.}
        given: {mobility: 4, terrain: difficult}
        dice: [2, 3]
        expect: {falls: true}
      - {given: {mobility: 4, terrain: difficult}, dice: [3, 3], expect: {falls: false}, hidden: true}
      - {given: {mobility: 0}, dice: [], expect: {falls: false}, hidden: true}
      - {given: {mobility: 4, load: carry}, dice: [4, 5], expect: {falls: true}, hidden: true}
      - {given: {mobility: 3, light: dark}, odds: {falls: 5/12}, hidden: true}
      - {given: {mobility: 0, light: dark, charge: true}, dice: [], expect: {falls: false}, hidden: true}
      - given: {mobility: 4, terrain: difficult, light: total_darkness, charge: true}
        dice: [3, 4]
        expect: {falls: true}
        hidden: true
      - {given: {mobility: 4, terrain: very_difficult}, refused: true, hidden: true}
      - {given: {mobility: 4, load: lift}, refused: true, hidden: true}
      - {given: {mobility: 4, terrain: difficult, modifier: -9}, refused: true, hidden: true}

  Pace:
    name: {en: Paces, ru: Темпы передвижения}
    source:
      en: Brutal, Gameplay, "Fast walk", "Speed march", "Long run"
      ru: Brutal, «Игровой процесс», «Быстрый шаг», «Маршбросок», «Длительный бег»
    text:
      en: >-
        In narrative time, hurrying tires a character and dulls the senses; Awareness takes only its own penalty. A
        speed march is walking and running by turns.
      ru: >-
        В описательном времени спешка утомляет и притупляет чувства; к Внимательности применяется только её собственный
        штраф. Маршбросок — это шаг и бег попеременно.
    ruling:
      en: A penalty to Perception applies to every check built on it. For Awareness it is counted once.
      ru: Штраф к Восприятию действует на все основанные на нём проверки. К Внимательности он применяется один раз.
    screen: true
    columns:
      - multiplier: {name: {en: Speed multiplier, ru: Множитель скорости}, type: number, min: 0}
      - awareness_penalty: {like: penalty, name: {en: To Awareness, ru: К Внимательности}}
      - perception_penalty: {like: penalty, name: {en: To all Perception, ru: Ко всему Восприятию}}
      - clock: {optional: true, hidden: true}
    rows:
      walk: {name: {en: Walk, ru: Обычный шаг}, multiplier: 1, awareness_penalty: 0, perception_penalty: 0}
      fast_walk:
        name: {en: Fast walk, ru: Быстрый шаг}
        multiplier: 1.5
        awareness_penalty: -1
        perception_penalty: 0
        clock: fast_walk
      speed_march:
        name: {en: Speed march, ru: Маршбросок}
        multiplier: 2
        awareness_penalty: Pace.speed_march.perception_penalty
        perception_penalty: -2
        clock: speed_march
      long_run:
        name: {en: Long run, ru: Длительный бег}
        multiplier: 3
        awareness_penalty: Pace.long_run.perception_penalty
        perception_penalty: -4
        clock: long_run

  travel_speed:
    name: {en: Travel speed, ru: Скорость в пути}
    source: *time
    ruling:
      en: >-
        Load is subtracted first, then pace and terrain apply, and nothing is rounded. The book's figure for a minute
        does not quite match its figure for an hour; the hour is used. Very difficult terrain bars the run and charge
        actions, but only slows a pace. A load that bars running bars the quicker paces too.
      ru: >-
        Сначала вычитается нагрузка, затем учитываются темп и рельеф; округления нет. Путь за минуту в книге
        не вполне сходится с путём за час; расчёт идёт по часу. Очень сложный рельеф запрещает действия «бег»
        и «натиск», но идти быстрым темпом по нему можно. Нагрузка, с которой нельзя бежать, исключает и спешку.
    gap:
      en: The book has no figures for weather or other surroundings. The GM adjusts the speed.
      ru: Для погоды и прочих условий чисел в книге нет. Скорость поправляет Мастер.
    inputs:
      - pace: {default: walk}
      - load: {default: unloaded}
      - terrain: {default: normal}
      - light: {default: normal}
      - gait: {default: careful, by_name: true}
    outputs:
      - result: {like: speed}
    steps:
      - going: effective_terrain(terrain, load, light, gait=DarkGait.normal if pace.multiplier > 1 else gait)
        say:
          en: Find the {effective_terrain}; one who hurries is not feeling the way.
          ru: Определите рельеф (см. «{effective_terrain}»); кто спешит, тот не идёт на ощупь.
      - require: load.can_run or pace == Pace.walk
      - id: multiply
        result: (walking_speed - load.speed_loss) * pace.multiplier / going.divisor
    tabulate:
      - name: {en: Speed on normal terrain, ru: Скорость на обычном рельефе}
        down:
          pace: Pace
        across:
          load: "[tier for tier in Load if tier.can_run]"
        screen: true
    examples:
      - text: {en: A courier hurries with her pack., ru: Гонец спешит с котомкой.}
        given: {pace: fast_walk, load: light}
        expect: 6
        hidden: true
      - {given: {pace: walk}, expect: 5, hidden: true}
      - {given: {load: carry}, expect: 2.5, hidden: true}
      - {given: {pace: long_run, load: heavy, terrain: difficult}, expect: 4.5, hidden: true}
      - {given: {pace: speed_march}, expect: 10, hidden: true}
      - {given: {load: carry, terrain: difficult}, expect: 1.25, hidden: true}
      - {given: {pace: long_run, load: lift}, refused: true, hidden: true}
      - {given: {load: immovable}, refused: true, hidden: true}
      - {given: {light: total_darkness}, expect: 2.5, hidden: true}
      - {given: {light: total_darkness, gait: normal}, expect: 5, hidden: true}
      - {given: {pace: fast_walk, light: total_darkness}, expect: 7.5, hidden: true}
      - {given: {pace: long_run, light: total_darkness}, expect: 15, hidden: true}
      - {given: {pace: long_run, terrain: difficult, light: total_darkness}, expect: 7.5, hidden: true}
