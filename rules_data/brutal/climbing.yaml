# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Climbing, ru: Взбирание}
text:
  en: >-
    Ordinary climbing takes effort but no craft: a head-high wall, a steep hill, a ladder, a heap of rubble, a tree.
    An ascent that needs no hands, such as steep stairs, is merely difficult terrain and never calls for a check.
  ru: >-
    Обычное взбирание требует сил, но не мастерства: стенка в рост, крутой холм, приставная лестница, груда обломков,
    дерево. Подъём, где руки не нужны, например крутой лестничный пролёт, — просто сложный рельеф без всяких проверок.

x-too-hard: &too_hard
  require: attempt.possible
  say:
    en: With a penalty of more than {modifier_cap} this cannot be attempted.
    ru: При штрафе больше {modifier_cap} нельзя даже попытаться.
  hidden: true

x-not-overloaded: &not_overloaded
  require: load.can_climb
  say: {en: An overloaded character cannot climb., ru: Перегруженный персонаж взбираться не может.}

terms:
  height: {name: {en: Height, ru: Высота}, type: number, min: 0, unit: m}
  fall_height:
    name: {en: Height of the fall, ru: Высота падения}
    text:
      en: The height that counts for falling damage.
      ru: Высота, по которой считается урон от падения.
    type: number
    unit: m
  free_hands: {name: {en: Free hands, ru: Свободные руки}, type: int, min: 0, max: 2}

rules:
  climb_needs_check:
    name: {en: When a climb needs a check, ru: Когда взбирание требует проверки}
    source: &ordinary
      en: Brutal, Gameplay, "Ordinary climbing"
      ru: Brutal, «Игровой процесс», «Обычное взбирание»
    text:
      en: Anyone can manage an ordinary climb with both hands free, little to carry and nothing else to think about.
      ru: Обычное взбирание по силам любому, если обе руки свободны, груз невелик и ничто не отвлекает.
    ruling:
      en: A heavy load always calls for a check, and so does climbing with one hand.
      ru: Проверка нужна всегда, если нагрузка тяжёлая или свободна только одна рука.
    gap:
      en: The book announces rules for sheer surfaces and does not give them. The GM sets a difficulty.
      ru: Правила для отвесных поверхностей в книге обещаны, но не приведены. СЗ назначает Мастер.
    inputs:
      - load: {default: unloaded}
      - free_hands: {default: 2}
      - pressed:
          name:
            en: Hurrying, fighting or distracted
            ru: Спешит, в бою или отвлечён
          type: bool
          default: false
    outputs:
      - result: {name: {en: Check needed, ru: Нужна проверка}, type: bool}
    steps:
      - *not_overloaded
      - require: free_hands > 0
        say: {en: Nobody can climb without a free hand., ru: Без единой свободной руки взбираться нельзя.}
      - result: pressed or load > Load.light or free_hands == 1
        say:
          en: A check is needed in a hurry, in a fight, when distracted, above a light load or with only one hand.
          ru: Проверка нужна, если персонаж спешит, сражается, отвлечён, нагружен тяжело или лезет с одной рукой.
    examples:
      - {given: {load: light}, expect: false, hidden: true}
      - {given: {load: heavy}, expect: true, hidden: true}
      - {given: {free_hands: 1}, expect: true, hidden: true}
      - {given: {pressed: true}, expect: true, hidden: true}
      - {given: {free_hands: 0}, refused: true, hidden: true}
      - {given: {load: carry}, refused: true, hidden: true}

  free_climb:
    name: {en: Climbing at ease, ru: Спокойное взбирание}
    source: *ordinary
    text:
      en: The height gained in one standard action when no check is needed.
      ru: Высота, набранная за стандартное действие, когда проверка не нужна.
    ruling:
      en: The book gives no speed for a climb without a check; that of a bare success is used.
      ru: Скорости взбирания без проверки в книге нет; взята скорость при простом успехе.
    inputs:
      - load: {default: unloaded}
      - move: {default: human_move}
    outputs:
      - result: &gained {name: {en: Height gained, ru: Набранная высота}, type: int, unit: m, default: 0}
    steps:
      - require: not climb_needs_check(load)
        say: {en: With a heavy load a check is needed., ru: При тяжёлой нагрузке нужна проверка.}
        hidden: true
      - &under_load
        stride: max(move - load.move_loss, shortest_move)
        say:
          en: Move under load is Move less the metres lost to load (see {Load}), and at least {shortest_move}.
          ru: >-
            Передвижение с нагрузкой — это Передвижение за вычетом потери от нагрузки (см. «{Load}»), но не меньше
            {shortest_move}.
      - result: round(stride / climb_divisor)
    examples:
      - {given: {load: unloaded}, expect: 3, hidden: true}
      - {given: {load: light}, expect: 2, hidden: true}
      - {given: {load: heavy}, refused: true, hidden: true}

  climb:
    name: {en: Climbing under pressure, ru: Взбирание с проверкой}
    source: *ordinary
    text:
      en: >-
        Roll for each standard action of a climb that needs a check. The GM may change the difficulty. A climber who
        fails stays where the turn began, and one who falls, falls from there.
      ru: >-
        Бросайте за каждое стандартное действие, если взбирание требует проверки. Мастер может изменить СЗ. При провале
        персонаж остаётся там, где начал ход; оттуда же он и падает.
    ruling:
      en: Load shortens the climber's Move before it is halved.
      ru: Нагрузка уменьшает Передвижение до того, как оно делится пополам.
    gap:
      en: Falling damage is not in this chapter of the book. The GM works it out from the height.
      ru: Урона от падения в этой главе книги нет. Мастер определяет его по высоте.
    inputs:
      - athletics
      - load: {default: unloaded}
      - one_handed: {name: {en: One-handed, ru: Одна рука занята}, type: bool, default: false}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - target: {default: Difficulty.ordinary.target}
      - move: {default: human_move}
    outputs:
      - height: *gained
      - falls: {default: false}
    steps:
      - *not_overloaded
      - *under_load
      - id: one_hand
        when: one_handed
        then:
          - modifier: modifier + one_hand_penalty
        say:
          en: With one hand full or useless, take {one_hand_penalty}; extra successes then add no height.
          ru: Если одна рука занята или не действует, штраф {one_hand_penalty}, а доп. успехи высоты не добавляют.
      - id: attempt
        attempt: check(athletics, target, modifier + load.penalty, roll_bonus)
        say:
          en: >-
            {check}: Athletics, normally against {Difficulty.ordinary} ({Difficulty.ordinary.target}), with any load
            penalty.
          ru: >-
            {check} Атлетики, как правило против СЗ {Difficulty.ordinary.target} ({Difficulty.ordinary}), с учётом
            нагрузки.
      - *too_hard
      - id: outcome
        cases:
          - when: attempt.success and one_handed
            then:
              - height: round(stride / climb_divisor)
          - when: attempt.success
            then:
              - height: min(round(stride / climb_divisor) + attempt.extra, stride)
          - when: attempt.failures >= bad_failure
            then:
              - falls: true
    tabulate:
      - name: {en: Chance of a fall, ru: Шанс сорваться}
        show: falls
        down:
          load: "[tier for tier in Load if tier.can_climb]"
        across:
          athletics: 1..8
    examples:
      - {given: {athletics: 4}, dice: [3, 4], expect: {height: 4}}
      - {given: {athletics: 4, load: heavy}, dice: [2, 4], expect: {falls: true}}
      - {given: {athletics: 4}, dice: [3, 3], expect: {height: 3, falls: false}, hidden: true}
      - {given: {athletics: 4}, dice: [6, 6], expect: {height: 5}, hidden: true}
      - {given: {athletics: 4}, dice: [1, 2], expect: {height: 0, falls: false}, hidden: true}
      - {given: {athletics: 4}, dice: [1, 1], expect: {height: 0, falls: true}, hidden: true}
      - {given: {athletics: 6, load: light}, dice: [6, 6], expect: {height: 4}, hidden: true}
      - {given: {athletics: 6, one_handed: true}, dice: [6, 6], expect: {height: 3}, hidden: true}
      - {given: {athletics: 6, one_handed: true}, dice: [3, 4], expect: {height: 0}, hidden: true}
      - {given: {athletics: 6, load: heavy, one_handed: true}, dice: [6, 6], expect: {height: 2}, hidden: true}
      - {given: {athletics: 0}, odds: {falls: 5/12}, hidden: true}
      - {given: {athletics: 6, load: heavy, one_handed: true, modifier: -1}, refused: true, hidden: true}
      - {given: {athletics: 6, load: carry}, refused: true, hidden: true}

  climb_divisor:
    name: {en: Climbing divisor, ru: Делитель при взбирании}
    source: *ordinary
    value: 2
    hidden: true

  one_hand_penalty:
    name: {en: Penalty for one hand, ru: Штраф за одну руку}
    source: *ordinary
    value: -4
    signed: true
    hidden: true

  hang:
    name: {en: Hanging by the hands, ru: Повисание на руках}
    source: {en: 'Brutal, Gameplay, "Hanging by the hands"', ru: 'Brutal, «Игровой процесс», «Повисание на руках»'}
    text:
      en: Roll when a character must stay on a handhold for some rounds.
      ru: Бросайте, когда персонажу нужно провисеть на выступе несколько раундов.
    ruling:
      en: Hanging and descending count as climbing, so load hinders them and overload rules them out.
      ru: Повисание и спуск считаются взбиранием, так что нагрузка им мешает, а перегруз их исключает.
    inputs:
      - athletics
      - endurance
      - rounds
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [falls, lasted]
    steps:
      - *not_overloaded
      - id: hold_on
        effort: keep_going(Clock.hanging, rounds, endurance, athletics, modifier + load.penalty, roll_bonus)
        say:
          en: >-
            Check Athletics against {Clock.hanging.difficulty.target}, with a further {Clock.hanging.penalty} each time
            after the first. Any load penalty applies. For when to roll, see {Clock} ({Clock.hanging}).
          ru: >-
            Проверяйте Атлетику против СЗ {Clock.hanging.difficulty.target} с учётом нагрузки; каждая следующая проверка
            получает ещё {Clock.hanging.penalty}. Сроки — в таблице «{Clock}», строка «{Clock.hanging}».
      - lasted: effort.lasted
        hidden: true
      - falls: not effort.success
        say:
          en: The first failed check means a fall.
          ru: При первом же провале персонаж срывается.
    examples:
      - {given: {athletics: 3, endurance: 3, rounds: 8}, dice: [2, 3, 2, 3], expect: {falls: true, lasted: 6}}
      - {given: {athletics: 0, endurance: 3, rounds: 3}, dice: [], expect: {falls: false, lasted: 3}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 4, load: light}, odds: {falls: 5/12}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 4, load: carry}, refused: true, hidden: true}

  fast_descent:
    name: {en: Fast descent, ru: Скоростной спуск}
    source: &descent {en: 'Brutal, Gameplay, "Fast descent"', ru: 'Brutal, «Игровой процесс», «Скоростной спуск»'}
    text:
      en: Roll for each round of sliding down a sheer face. It cannot be done without a sound rope.
      ru: Бросайте за каждый раунд быстрого спуска по отвесу. Без надёжной верёвки он невозможен.
    ruling:
      en: After a bad failure the character first descends and then checks their grip, so any fall is from lower down.
      ru: При тяжёлом провале персонаж сначала спускается, а затем проверяет хватку, так что падает с оставшейся высоты.
    gap:
      en: The book does not describe belaying. The GM decides whether a character is belayed.
      ru: Страховка в книге не описана. Есть ли она, решает Мастер.
    inputs:
      - athletics
      - height
      - load: {default: unloaded}
      - belayed: {name: {en: Belayed, ru: Со страховкой}, type: bool, default: false}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
      - full_move: {like: move, name: {en: Full Move, ru: Полное передвижение}, optional: true}
    outputs:
      - distance: {name: {en: Descended, ru: Спуск}}
      - lets_go: {name: {en: Lets go of the rope, ru: Верёвка выпущена}, type: bool, default: false}
      - fall_height: {default: 0}
    steps:
      - *not_overloaded
      - *under_load
      - when: full_move == none
        then:
          - full_move: stride * moves_in_full_move
        say:
          en: If Full Move is not known, multiply Move under load by {moves_in_full_move}.
          ru: Если Полное передвижение неизвестно, умножьте Передвижение с нагрузкой на {moves_in_full_move}.
      - id: attempt
        attempt: check(athletics, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
        say:
          en: "{check}: Athletics against {Difficulty.ordinary} ({Difficulty.ordinary.target}), with any load penalty."
          ru: "{check} Атлетики против СЗ {Difficulty.ordinary.target} ({Difficulty.ordinary}), с учётом нагрузки."
      - *too_hard
      - id: outcome
        when: attempt.success
        then:
          - distance: min(full_move + attempt.extra, height)
        otherwise:
          - distance: min(stride, height)
      - id: grip
        when: attempt.failures >= bad_failure and distance < height
        then:
          - grip: check(athletics, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
          - lets_go: not grip.success
        say:
          en: >-
            With {bad_failure} or more failures, short of the ground, repeat the check; if it fails, the character lets
            go of the rope.
          ru: >-
            Если неуспехов {bad_failure} или больше, а земля ещё не достигнута, повторите проверку; при провале персонаж
            выпускает верёвку.
      - when: lets_go and not belayed
        then:
          - fall_height: height - distance
        say:
          en: A character who lets go without a belay falls the rest of the way.
          ru: Выпустивший верёвку без страховки падает с оставшейся высоты.
    examples:
      - {given: {athletics: 4, height: 20}, dice: [4, 4], expect: {distance: 12}}
      - given: {athletics: 3, height: 20}
        dice: [1, 2, 2, 4]
        expect: {distance: 5, lets_go: true, fall_height: 15}
      - {given: {athletics: 3, height: 20}, dice: [2, 2], expect: {distance: 5, lets_go: false}, hidden: true}
      - {given: {athletics: 3, height: 20}, dice: [1, 2, 3, 4], expect: {lets_go: false}, hidden: true}
      - given: {athletics: 3, height: 20, belayed: true}
        dice: [1, 2, 2, 4]
        expect: {lets_go: true, fall_height: 0}
        hidden: true
      - {given: {athletics: 3, height: 4}, dice: [1, 1], expect: {distance: 4, fall_height: 0}, hidden: true}
      - {given: {athletics: 4, height: 20, full_move: 15}, dice: [3, 3], expect: {distance: 15}, hidden: true}
      - {given: {athletics: 4, height: 20, load: light}, dice: [4, 4], expect: {distance: 8}, hidden: true}
      - {given: {athletics: 3, height: 20}, odds: {lets_go: 5/144}, hidden: true}

  moves_in_full_move:
    name: {en: Moves in a Full Move, ru: Движений в Полном передвижении}
    source: *descent
    text:
      en: Used for a fast descent when the character's Full Move is not known.
      ru: Нужно для скоростного спуска, если Полное передвижение персонажа неизвестно.
    provisional:
      en: This chapter of the book uses Full Move and does not define it. The figure is an assumption.
      ru: Полное передвижение в этой главе книги упомянуто, но не определено. Число взято как допущение.
    value: 2
