# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Movement, ru: Передвижение}
text:
  en: How far a character gets in a turn or in an hour, and what slows them down.
  ru: Как далеко персонаж уйдёт за ход или за час и что его замедляет.

x-too-hard: &too_hard
  require: attempt.possible
  say:
    en: With a penalty of more than {modifier_cap} this cannot be attempted.
    ru: При штрафе больше {modifier_cap} нельзя даже попытаться.
  hidden: true

terms:
  move:
    name: {en: Move, ru: Передвижение}
    text:
      en: The length of one ordinary move, before load and terrain. A human's is {human_move}.
      ru: Дистанция обычного движения без учёта нагрузки и рельефа. У человека это {human_move}.
    type: int
    min: 1
    unit: m
  stride: {name: {en: Move under load, ru: Передвижение с нагрузкой}, type: int, unit: m}
  distance: {name: {en: Distance, ru: Дистанция}, type: number, unit: m}
  speed: {name: {en: Speed, ru: Скорость}, type: number, unit: kmh}
  minutes: {name: {en: Time, ru: Время}, type: int, min: 0, unit: min}
  rounds: {name: {en: Rounds, ru: Раунды}, type: int, min: 0}
  terrain: {name: {en: Terrain, ru: Рельеф}, type: Terrain}
  going: {name: {en: Effective terrain, ru: Итоговый рельеф}, type: Terrain}
  moves_as: {name: {en: Counts as terrain, ru: Считается рельефом}, type: Terrain}
  pace: {name: {en: Pace, ru: Темп}, type: Pace}
  can_run: {name: {en: Run or charge, ru: Бег и натиск}, type: bool}
  balance: {name: {en: Balance when running, ru: Баланс при беге}, type: Difficulty}
  falls: {name: {en: Falls, ru: Падение}, type: bool}

rules:
  time_styles:
    name: {en: Precise and narrative time, ru: Точное и описательное время}
    source: &time
      en: Brutal, Gameplay, "Narrative and precise time"
      ru: Brutal, «Игровой процесс», «Описательное и точное время»
    text:
      en: |
        - **Precise time** is for fights and other moments when seconds count. It runs in rounds, in which each
          character has one turn and a limited choice of actions. Three of these are movement: a move, a charge and
          a run.
        - **Narrative time** is for the rest. Count it loosely and put description first. An unhurried, unloaded human
          on a good road covers {walk_per_minute} in a minute, keeps up {walking_speed} and makes
          {walk_per_day} in a marching day of {marching_day}.
      ru: |
        - **Точное время** нужно в бою и везде, где дорога каждая секунда. Оно идёт раундами; в раунде у каждого есть
          один ход и ограниченный выбор действий. Для передвижения их три: движение, натиск и бег.
        - **Описательное время** — для всего остального. Его считают примерно, главное здесь рассказ. Налегке, без
          спешки и по хорошей дороге человек идёт со скоростью {walking_speed}. За минуту он проходит {walk_per_minute},
          а за дневной переход ({marching_day}) — {walk_per_day}.
    gap:
      en: >-
        The length of a round, the kinds of action, charge and run distances and the Move of other creatures are not
        in this chapter of the book. Talents and Traits may change the distances.
      ru: >-
        Длины раунда, видов действий, дистанций натиска и бега и Передвижения других существ в этой главе книги нет.
        Таланты и Особенности могут менять эти дистанции.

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
    text:
      en: Rough ground slows every kind of movement, and makes running risky or impossible.
      ru: Плохая местность замедляет любое передвижение, а бег делает опасным или невозможным.
    gap:
      en: >-
        Table 1.5, on crossing difficult terrain quickly, is named and not printed, and difficult terrain is never
        defined. Its half speed is taken from the rule for an overloaded character. The GM judges the ground and sets
        any modifier.
      ru: >-
        Таблица 1.5 о быстром прохождении сложного рельефа названа, но не напечатана, и сам сложный рельеф не определён.
        Замедление вдвое взято из правила о перегруженном персонаже. Рельеф и модификаторы назначает Мастер.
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
    text:
      en: >-
        A great load, or feeling one's way in total darkness, slows a character just as bad ground does. Use this when
        they meet.
      ru: >-
        Большой груз и шаг на ощупь в полной тьме замедляют так же, как плохая местность. Это правило нужно, когда они
        совпали.
    ruling:
      en: The book combines two such hindrances only for a lifted weight. Its answer there is used for every pair.
      ru: Две такие помехи книга сочетает только для поднятого груза. Это решение распространено на все сочетания.
    inputs:
      - terrain: {default: normal}
      - load: {default: unloaded}
      - light: {default: normal}
      - gait: {default: careful, by_name: true}
    outputs:
      - result: {like: going}
    steps:
      - require: load.moves_as != none
        say: {en: A weight above the Drag limit cannot be moved., ru: Вес сверх предела «Тащить» не сдвинуть.}
      - hindrances: >-
          [going for going in
           [terrain, load.moves_as, Terrain.normal if light.blind and gait != DarkGait.careful else light.moves_as]
           if going > Terrain.normal]
        hidden: true
      - id: combine
        result: Terrain.very_difficult if count(hindrances) > 1 else max([terrain] + hindrances)
        say:
          en: >-
            See what terrain the load and the light count as ({Load}, {Light}). Of those and the ground itself, take the
            worst; if two or more hinder, the terrain is very difficult. Total darkness counts only for one who is
            feeling the way.
          ru: >-
            Посмотрите, каким рельефом считаются нагрузка и освещение (см. «{Load}», «{Light}»). Сравните их с настоящим
            рельефом и возьмите худший, а если помех две или больше, рельеф очень сложный. Полная тьма учитывается,
            только когда идут на ощупь.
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
    source: *time
    text:
      en: How far one move takes a character in precise time. Move depends on the kind of creature, not on attributes.
      ru: Сколько персонаж проходит за одно движение в точном времени. Передвижение зависит только от типа существа.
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
        say:
          en: Combine the ground with load and light (see {effective_terrain}).
          ru: Учтите местность, нагрузку и освещение (см. «{effective_terrain}»).
      - require: gait != DarkGait.running or (going.can_run and load.can_run)
        say: &no_running
          en: Nobody can run or charge on very difficult terrain, or with more than the Carry limit.
          ru: Бег и натиск невозможны на очень сложном рельефе и с весом сверх предела «Нести».
        hidden: true
      - id: divide
        result: max(round((move - load.move_loss) / going.divisor), shortest_move)
        say:
          en: >-
            From Move take the metres lost to load, divide by that terrain's divisor and round. A move is never shorter
            than {shortest_move}.
          ru: >-
            Вычтите из Передвижения потерю от нагрузки, разделите на делитель этого рельефа и округлите. Меньше
            {shortest_move} движение не бывает.
    tabulate:
      - name: {en: A human's move, ru: Движение человека}
        down:
          load: "[tier for tier in Load if tier < Load.immovable]"
        across:
          terrain: Terrain
        screen: true
    examples:
      - {given: {load: light, terrain: difficult}, expect: 2}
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
        Roll when a character runs or charges over difficult terrain, overloaded or in the dark. The GM may allow
        another skill in place of Mobility: with Athletics a character forces a path through a crowd or a thicket,
        bowling over whatever is in the way.
      ru: >-
        Бросайте, когда персонаж бежит или совершает натиск по сложному рельефу, с перегрузом или в темноте. Мастер
        может разрешить вместо Подвижности другой Навык: с Атлетикой сквозь толпу или кусты ломятся напролом, снося
        всё на пути.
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
      - charge: {name: {en: Charging, ru: Натиск}, type: bool, default: false}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - falls: {default: false}
    terms:
      needed: {type: list of int}
    steps:
      - going: effective_terrain(terrain, load)
        say:
          en: Combine the ground with the load (see {effective_terrain}).
          ru: Учтите местность и нагрузку (см. «{effective_terrain}»).
      - require: going.can_run and load.can_run
        say: *no_running
      - needed: "[going.balance.target] if going.balance != none else []"
        hidden: true
      - when: light.balance != none and (light.blind or not charge)
        then:
          - needed: needed + [light.balance.target]
        hidden: true
      - when: count(needed) == 0
        then: [stop]
        say:
          en: >-
            If neither the terrain nor the light calls for balance, there is no check. For a charge, the light counts
            only in total darkness.
          ru: >-
            Если ни рельеф, ни освещение не требуют баланса, проверка не нужна. При натиске освещение учитывается только
            в полной тьме.
      - target: max(needed)
        say:
          en: Take the difficulty of balance for the terrain or for the light, whichever is higher.
          ru: Возьмите СЗ баланса для рельефа или для освещения — ту, что выше.
      - id: keep_balance
        attempt: check(mobility, target, modifier + load.penalty, roll_bonus)
        say:
          en: "{check}: Mobility (Balance) at that difficulty, with any load penalty."
          ru: "{check} Подвижности (Баланс) против этой СЗ, с учётом нагрузки."
      - *too_hard
      - falls: not attempt.success
        say:
          en: Failure means a fall.
          ru: Провал означает падение.
    examples:
      - {given: {mobility: 4, terrain: difficult}, dice: [2, 3], expect: {falls: true}}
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
        In narrative time a character may hurry, at the price of noticing less and of tiring (see {pace_fatigue}).
        A speed march is walking and running by turns.
      ru: >-
        В описательном времени можно поспешить, но персонаж меньше замечает и устаёт (см. «{pace_fatigue}»).
        Маршбросок — это шаг и бег попеременно.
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
    text:
      en: How fast a character travels in narrative time.
      ru: Как быстро персонаж движется в описательном времени.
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
          en: >-
            Combine the ground with load and light (see {effective_terrain}). One who hurries is not feeling the way, so
            darkness does not slow them.
          ru: >-
            Учтите местность, нагрузку и освещение (см. «{effective_terrain}»). Кто спешит, тот не идёт на ощупь, и тьма
            его не замедляет.
      - require: load.can_run or pace == Pace.walk
        say:
          en: Nobody can hurry with more than the Carry limit.
          ru: С весом сверх предела «Нести» спешить нельзя.
      - id: multiply
        result: (walking_speed - load.speed_loss) * pace.multiplier / going.divisor
        say:
          en: >-
            From {walking_speed} take the speed lost to load, multiply by the pace's multiplier and divide by that
            terrain's divisor.
          ru: >-
            Вычтите из {walking_speed} потерю от нагрузки, умножьте на множитель темпа и разделите на делитель этого
            рельефа.
    tabulate:
      - name: {en: Speed on normal terrain, ru: Скорость на обычном рельефе}
        down:
          pace: Pace
        across:
          load: "[tier for tier in Load if tier.can_run]"
        screen: true
    examples:
      - {given: {pace: fast_walk, load: light}, expect: 6}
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
