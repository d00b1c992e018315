# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Swimming, ru: Плавание}
text:
  en: Work out the swimmer's load in water first. It is the load that every rule in this chapter means.
  ru: Сначала определите нагрузку пловца в воде. Именно она имеется в виду во всех правилах этой главы.

terms:
  drowning: {name: {en: Drowning, ru: Тонет}, type: bool}

rules:
  swimming_load:
    name: {en: Load in water, ru: Нагрузка в воде}
    source: &swimming {en: 'Brutal, Gameplay, "Swimming"', ru: 'Brutal, «Игровой процесс», «Плавание»'}
    text:
      en: Armour and gear weigh more on a swimmer.
      ru: На пловце доспехи и снаряжение весят больше.
    ruling:
      en: The increased weight counts for everything, from speed and penalties to sinking.
      ru: Увеличенный вес учитывается во всём, от скорости и штрафов до того, пойдёт ли пловец ко дну.
    inputs: [strength, weight]
    value: load_level(strength, weight * weight_in_water)
    say:
      en: Multiply the weight by {weight_in_water} and look it up under {LoadLimit}.
      ru: Умножьте вес на {weight_in_water} и сверьтесь с таблицей «{LoadLimit}».
    examples:
      - {given: {strength: 3, weight: 0}, expect: unloaded, hidden: true}
      - {given: {strength: 3, weight: "LoadLimit[3].drag"}, expect: immovable, hidden: true}

  weight_in_water:
    name: {en: Weight multiplier in water, ru: Множитель веса в воде}
    source: *swimming
    value: 2
    hidden: true

  Water:
    name: {en: Conditions in the water, ru: Условия в воде}
    source: *swimming
    text:
      en: What a character in the water must do depends on the conditions.
      ru: От условий зависит, что приходится делать персонажу в воде.
    gap:
      en: Suffocation, and so the effect of drowning, is not in this chapter of the book.
      ru: Удушья, а значит и последствий для тонущего, в этой главе книги нет.
    rows:
      calm:
        name: {en: Normal, ru: Обычные}
        text: {en: Swims in any direction without a check., ru: Плывёт в любую сторону без проверок.}
      dangerous:
        name: {en: Dangerous, ru: Опасные}
        text:
          en: Must check every turn (see {dangerous_swim}).
          ru: Каждый ход нужна проверка (см. «{dangerous_swim}»).
      sinking:
        name: {en: Cannot swim, ru: Плыть невозможно}
        text: {en: Goes straight under and starts to suffocate., ru: Сразу идёт ко дну и начинает задыхаться.}

  water_conditions:
    name: {en: Judging the conditions, ru: Оценка условий}
    source: *swimming
    text:
      en: Use this when a character enters the water. One who is unconscious, paralysed or tightly bound is helpless.
      ru: >-
        Оцените условия, как только персонаж попал в воду. Беспомощен тот, кто без сознания, парализован или крепко
        связан.
    ruling:
      en: A heavy load or any degree of fatigue is enough to make the water dangerous.
      ru: Чтобы условия стали опасными, достаточно тяжёлой нагрузки или любой степени усталости.
    inputs:
      - load: {default: unloaded}
      - fatigue: {default: 0}
      - rough: {name: {en: Waves or strong current, ru: Волны или сильное течение}, type: bool, default: false}
      - helpless: {name: {en: Helpless, ru: Беспомощен}, type: bool, default: false}
    outputs:
      - result: {name: {en: Conditions, ru: Условия}, type: Water}
    steps:
      - id: sinking
        when: helpless or not load.can_swim
        then:
          - result: Water.sinking
          - stop
        say:
          en: A helpless or overloaded character cannot swim.
          ru: Беспомощный или перегруженный персонаж плыть не может.
      - id: danger
        result: Water.dangerous if rough or fatigue > 0 or load >= Load.heavy else Water.calm
        say:
          en: Waves, a strong current, fatigue or a heavy load make conditions dangerous; otherwise they are normal.
          ru: При волнах, сильном течении, усталости или тяжёлой нагрузке условия опасные, иначе — обычные.
    examples:
      - {given: {load: light}, expect: calm, hidden: true}
      - {given: {load: heavy}, expect: dangerous, hidden: true}
      - {given: {fatigue: 1}, expect: dangerous, hidden: true}
      - {given: {rough: true}, expect: dangerous, hidden: true}
      - {given: {load: carry}, expect: sinking, hidden: true}
      - {given: {helpless: true}, expect: sinking, hidden: true}

  swim_distance:
    name: {en: Swimming speed, ru: Скорость плавания}
    source: *swimming
    text:
      en: Water counts as difficult terrain. This is the distance of one move in it.
      ru: Вода считается сложным рельефом. Это дистанция одного движения вплавь.
    ruling:
      en: A fast swimmer's speed is doubled before it is rounded.
      ru: При быстром плавании скорость удваивается до округления.
    inputs:
      - load: {default: unloaded}
      - fast: {name: {en: Swimming fast, ru: Быстрое плавание}, type: bool, default: false}
      - move: {default: human_move}
    outputs:
      - result: {name: {en: Distance, ru: Дистанция}, type: int, unit: m}
    steps:
      - &not_overloaded
        require: load.can_swim
        say: {en: An overloaded character cannot swim., ru: Перегруженный персонаж плавать не может.}
      - stride: move - load.move_loss
        say:
          en: From Move take the metres lost to load (see {Load}).
          ru: Вычтите из Передвижения потерю от нагрузки (см. «{Load}»).
      - id: speed_up
        when: fast
        then:
          - stride: stride * fast_swim_multiplier
        say:
          en: When swimming fast, multiply that by {fast_swim_multiplier}.
          ru: При быстром плавании умножьте это на {fast_swim_multiplier}.
      - id: divide
        result: max(round(stride / Terrain.difficult.divisor), shortest_move)
        say:
          en: Divide by {Terrain.difficult.divisor} and round, to at least {shortest_move}.
          ru: Разделите на {Terrain.difficult.divisor} и округлите; меньше {shortest_move} не бывает.
    tabulate:
      - name: {en: A human's move in water, ru: Движение человека вплавь}
        down:
          load: "[tier for tier in Load if tier.can_swim]"
        across:
          fast: "[false, true]"
    examples:
      - {given: {load: unloaded}, expect: 3, hidden: true}
      - {given: {fast: true}, expect: 5, hidden: true}
      - {given: {load: heavy}, expect: 2, hidden: true}
      - {given: {load: carry}, refused: true, hidden: true}

  fast_swim_multiplier:
    name: {en: Speed multiplier for fast swimming, ru: Множитель скорости быстрого плавания}
    source: *swimming
    value: 2
    hidden: true

  fast_swim:
    name: {en: Swimming fast, ru: Быстрое плавание}
    source: *swimming
    text:
      en: >-
        Roll when a swimmer puts on speed; a success multiplies it by {fast_swim_multiplier} until the next check. After
        a failure they go on at the usual rate.
      ru: >-
        Бросайте, когда пловец ускоряется. При успехе его скорость умножается на {fast_swim_multiplier} до следующей
        проверки. После провала он плывёт дальше с обычной скоростью.
    ruling:
      en: Even the first failure brings fatigue. The distance assumes one move a round.
      ru: Усталость приносит даже первый провал. Дистанция считается по одному движению за раунд.
    inputs:
      - athletics
      - endurance
      - rounds
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
    outputs:
      - lasted: {name: {en: Fast rounds, ru: Быстрые раунды}}
      - distance
      - fatigue: {default: 0}
    steps:
      - *not_overloaded
      - require: modifier + load.penalty >= -modifier_cap
        say:
          en: With a penalty of more than {modifier_cap} this cannot be attempted.
          ru: При штрафе больше {modifier_cap} нельзя даже попытаться.
        hidden: true
      - id: keep_speed
        effort: keep_going(Clock.fast_swimming, rounds, endurance, athletics, modifier + load.penalty, roll_bonus)
        say:
          en: >-
            Check Athletics against {Clock.fast_swimming.difficulty.target}, at {Clock.fast_swimming.rise} to the
            difficulty each further time. Any load penalty applies. For when to roll, see {Clock}
            ({Clock.fast_swimming}).
          ru: >-
            Проверяйте Атлетику против СЗ {Clock.fast_swimming.difficulty.target} с учётом нагрузки, каждый следующий
            раз с {Clock.fast_swimming.rise} к СЗ. Сроки — в таблице «{Clock}», строка «{Clock.fast_swimming}».
      - lasted: effort.lasted
        hidden: true
      - id: tire
        when: not effort.success
        then:
          - fatigue: fatigue_per_failure
        say:
          en: The first failed check ends the spurt and adds {fatigue_per_failure} to fatigue.
          ru: Первый же провал прекращает рывок и повышает усталость на {fatigue_per_failure}.
      - distance: lasted * swim_distance(load, true, move) + (rounds - lasted) * swim_distance(load, false, move)
        say:
          en: Add up the fast rounds and the rest, each at its own {swim_distance}.
          ru: Сложите путь за быстрые раунды и за остальные (см. «{swim_distance}»).
    examples:
      - given: {athletics: 3, endurance: 3, rounds: 5}
        dice: [3, 3, 3, 3]
        expect: {lasted: 3, distance: 21, fatigue: 1}
      - {given: {athletics: 3, endurance: 3, rounds: 3}, dice: [2, 3], expect: {distance: 15, fatigue: 0}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 3}, dice: [2, 2], expect: {distance: 9, fatigue: 1}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 6}, odds: {fatigue == 0: 35/72}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 3, modifier: -9}, refused: true, hidden: true}

  dangerous_swim:
    name: {en: Swimming in danger, ru: Плавание в опасных условиях}
    source: *swimming
    text:
      en: >-
        On a success the swimmer moves in any direction or holds still. On a failure they can do neither, and the
        waves or the current carry them. A drowning swimmer makes the same check to surface.
      ru: >-
        При успехе пловец движется в любую сторону или держится на месте. При провале не выходит ни то ни другое, и его
        несёт волнами или течением. Тонущий проходит ту же проверку, чтобы вынырнуть.
    ruling:
      en: There is one check a turn, so surfacing takes the turn.
      ru: Проверка делается раз в ход, так что на всплытие уходит весь ход.
    gap:
      en: How far the water carries a swimmer is up to the GM.
      ru: Как далеко сносит пловца, решает Мастер.
    inputs:
      - athletics
      - load: {default: unloaded}
      - submerged: {name: {en: Already drowning, ru: Уже тонет}, type: bool, default: false}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
    outputs:
      - success
      - distance: {default: 0}
      - drowning: {default: false}
    terms:
      stroke: {name: {en: One move in water, ru: Одно движение вплавь}, unit: m}
    steps:
      - *not_overloaded
      - id: attempt
        attempt: check(athletics, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
        say:
          en: "{check}: Athletics against {Difficulty.ordinary} ({Difficulty.ordinary.target}), with any load penalty."
          ru: "{check} Атлетики против СЗ {Difficulty.ordinary.target} ({Difficulty.ordinary}), с учётом нагрузки."
      - success: attempt.success
        hidden: true
      - stroke: swim_distance(load, move=move)
        hidden: true
      - id: outcome
        cases:
          - when: success and submerged
            then:
              - drowning: false
          - when: success
            then:
              - distance: stroke
          - when: submerged or attempt.failures >= bad_failure
            then:
              - drowning: true
    tabulate:
      - name: {en: Chance to start drowning, ru: Шанс начать тонуть}
        show: drowning
        down:
          load: "[tier for tier in Load if tier.can_swim]"
        across:
          athletics: 1..8
    examples:
      - {given: {athletics: 4, load: heavy}, dice: [3, 3], expect: {drowning: true}}
      - {given: {athletics: 4}, dice: [3, 3], expect: {success: true, distance: 3}, hidden: true}
      - {given: {athletics: 4}, dice: [1, 2], expect: {success: false, distance: 0, drowning: false}, hidden: true}
      - {given: {athletics: 4, submerged: true}, dice: [2, 3], expect: {drowning: true}, hidden: true}
      - {given: {athletics: 4, submerged: true}, dice: [3, 3], expect: {drowning: false, distance: 0}, hidden: true}
      - {given: {athletics: 9, load: heavy, modifier: -5}, dice: [], expect: {drowning: true}, hidden: true}
      - {given: {athletics: 4, load: carry}, refused: true, hidden: true}

  hold_breath:
    name: {en: Swimming under water, ru: Плавание под водой}
    source: *swimming
    text:
      en: >-
        Roll when a diver stays down for longer than one breath lasts. One who does not surface in time begins to drown
        and suffocate.
      ru: >-
        Бросайте, когда ныряльщик остаётся под водой дольше, чем хватает вдоха. Не всплывший вовремя начинает тонуть и
        задыхаться.
    inputs:
      - fortitude
      - endurance
      - rounds
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - fatigue: {default: 0}
      - surface_by: {name: {en: Last round to surface, ru: Последний раунд для всплытия}, type: int, optional: true}
    steps:
      - id: stay_down
        effort: keep_going(Clock.held_breath, rounds, endurance, fortitude, modifier, roll_bonus)
        say:
          en: >-
            Check Fortitude against {Clock.held_breath.difficulty.target}, at {Clock.held_breath.rise} to the difficulty
            each further time. For when to roll, see {Clock} ({Clock.held_breath}).
          ru: >-
            Проверяйте Стойкость против СЗ {Clock.held_breath.difficulty.target}, каждый следующий раз с
            {Clock.held_breath.rise} к СЗ. Сроки — в таблице «{Clock}», строка «{Clock.held_breath}».
      - id: tire
        when: not effort.success
        then:
          - fatigue: fatigue_per_failure
          - failed_in: effort.lasted + 1
            hidden: true
          - surface_by: failed_in + 1
        say:
          en: >-
            The first failed check adds {fatigue_per_failure} to fatigue, and the next round is the last in which to
            surface.
          ru: Первый же провал повышает усталость на {fatigue_per_failure}, и не позже следующего раунда нужно всплыть.
    examples:
      - {given: {fortitude: 3, endurance: 3, rounds: 9}, dice: [3, 3, 3, 3], expect: {fatigue: 1, surface_by: 8}}
      - {given: {fortitude: 0, endurance: 3, rounds: 3}, dice: [], expect: {fatigue: 0, surface_by: none}, hidden: true}
      - {given: {fortitude: 3, endurance: 3, rounds: 4}, odds: {fatigue == 1: 1/6}, hidden: true}
