# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Climbing, ru: Взбирание}
text:
  en: >-
    These rules cover low walls, steep hills, ladders, rubble and trees; for a sheer face the GM sets the difficulty.
    Stairs and other ascents that need no hands are just difficult terrain.
  ru: >-
    Это правила для невысоких стен, крутых холмов, приставных лестниц, завалов и деревьев; для отвесной стены СЗ
    назначает Мастер. Подъём, где руки не нужны, — просто сложный рельеф.

terms:
  height: {name: {en: Height, ru: Высота}, type: number, min: 0, unit: m}
  fall_height:
    name: {en: Fall height, ru: Высота падения}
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
    ruling:
      en: A heavy load always calls for a check, and so does climbing with one hand.
      ru: Проверка нужна всегда, если нагрузка тяжёлая или свободна только одна рука.
    gap:
      en: The book announces rules for sheer surfaces and does not give them. The GM sets a difficulty.
      ru: Правила для отвесных поверхностей в книге обещаны, но не приведены. СЗ назначает Мастер.
    reads: {en: the climb needs a check, ru: взбирание требует проверки}
    inputs:
      - load: {default: unloaded}
      - free_hands: {default: 2}
      - pressed:
          name:
            en: You are hurrying, fighting or distracted
            ru: Спешит, в бою или отвлечён
          negative: {en: Unhurried, ru: Ничто не отвлекает}
          type: bool
          default: false
    outputs:
      - result:
          name: {en: Check needed, ru: Нужна проверка}
          negative: {en: No check needed, ru: Проверка не нужна}
          type: bool
    steps:
      - require: load_allows_climbing(load)
      - require: free_hands > 0
      - result: pressed or load not in [Load.unloaded, Load.light] or free_hands == 1
    examples:
      - {given: {load: light}, expect: false, hidden: true}
      - {given: {load: heavy}, expect: true, hidden: true}
      - {given: {free_hands: 1}, expect: true, hidden: true}
      - {given: {pressed: true}, expect: true, hidden: true}
      - {given: {free_hands: 0}, refused: true, hidden: true}
      - {given: {load: carry}, refused: true, hidden: true}

  load_allows_climbing:
    name: {en: Light enough to climb, ru: Нагрузка позволяет взбираться}
    reads: {en: you are not overloaded, ru: нет перегруза}
    hidden: true
    inputs: [load]
    value: load.can_climb
    negative: {en: Too laden to climb, ru: Нагрузка не позволяет взбираться}

  climbing_stride:
    name: {en: Stride, ru: Передвижение с нагрузкой}
    inputs: [load, {move: {default: human_move}}]
    value: max(move - load.move_loss, shortest_move)
    unit: m
    examples:
      - {given: {load: heavy}, expect: 3, hidden: true}
      - {given: {load: heavy, move: 2}, expect: 1, hidden: true}

  free_climb:
    name: {en: Climbing at ease, ru: Спокойное взбирание}
    source: *ordinary
    ruling:
      en: The book gives no speed for a climb without a check; that of a bare success is used.
      ru: Скорости взбирания без проверки в книге нет; взята скорость при простом успехе.
    text:
      en: It takes a standard action.
      ru: Занимает стандартное действие.
    inputs:
      - load: {default: unloaded}
      - move: {default: human_move}
    outputs:
      - result: &gained {name: {en: Height gained, ru: Набранная высота}, type: int, unit: m, default: 0}
    steps:
      - require: not climb_needs_check(load)
      - stride: climbing_stride(load, move)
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
        Roll for each standard action. The GM may change the difficulty. A failure gains no height, and a fall is from
        where the turn began.
      ru: >-
        Бросайте за каждое стандартное действие. Мастер может изменить СЗ. При провале персонаж не поднимается, а если
        падает, то оттуда, где начался ход.
    ruling:
      en: Load shortens the climber's Move before it is halved.
      ru: Нагрузка уменьшает Передвижение до того, как оно делится пополам.
    gap:
      en: Falling damage is not in this chapter of the book. The GM works it out from the height.
      ru: Урона от падения в этой главе книги нет. Мастер определяет его по высоте.
    inputs:
      - athletics
      - load: {default: unloaded}
      - one_handed:
          name: {en: You are one-handed, ru: Одна рука занята}
          negative: {en: You have both hands, ru: Обе руки свободны}
          type: bool
          default: false
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - target: {default: Difficulty.ordinary.target}
      - move: {default: human_move}
    outputs:
      - height: *gained
      - falls: {default: false}
    steps:
      - require: load_allows_climbing(load)
      - stride: climbing_stride(load, move)
      - id: one_hand
        when: one_handed
        then:
          - modifier += one_hand_penalty
      - id: attempt
        attempt: check(athletics, target, modifier + load.penalty, roll_bonus)
      - require: attempt.possible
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
          athletics: 1..5
    examples:
      - text: {en: Mara scales a wall under fire., ru: Мара лезет на стену под обстрелом.}
        given: {athletics: 4}
        dice: [3, 4]
        expect: {height: 4}
      - {given: {athletics: 4, load: heavy}, dice: [2, 4], expect: {falls: true}, hidden: true}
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
      - require: load_allows_climbing(load)
      - id: hold_on
        effort: keep_going(Clock.hanging, rounds, endurance, athletics, modifier + load.penalty, roll_bonus)
        say:
          en: >-
            After {Clock.hanging.first_after(endurance)} rounds, **check Athletics** against
            {Clock.hanging.difficulty.target}, with load penalty. Repeat every {Clock.hanging.interval(endurance)}
            rounds, at a further {Clock.hanging.penalty} each time.
          ru: >-
            Через ({Clock.hanging.first_after(endurance)}) раундов **проверьте Атлетику** против СЗ
            {Clock.hanging.difficulty.target} со штрафом за нагрузку. Повторяйте каждые
            ({Clock.hanging.interval(endurance)}) раундов; каждый повтор даёт ещё {Clock.hanging.penalty}.
      - lasted: effort.lasted
      - falls: not effort.success
    examples:
      - text: {en: Mara clings to a ledge., ru: Мара висит на карнизе.}
        given: {athletics: 3, endurance: 3, rounds: 8}
        dice: [2, 3, 2, 3]
        expect: {falls: true, lasted: 6}
      - {given: {athletics: 0, endurance: 3, rounds: 3}, dice: [], expect: {falls: false, lasted: 3}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 4, load: light}, odds: {falls: 5/12}, hidden: true}
      - {given: {athletics: 3, endurance: 3, rounds: 4, load: carry}, refused: true, hidden: true}

  fast_descent:
    name: {en: Fast descent, ru: Скоростной спуск}
    source: &descent {en: 'Brutal, Gameplay, "Fast descent"', ru: 'Brutal, «Игровой процесс», «Скоростной спуск»'}
    text:
      en: Roll each round of sliding down a sheer face on a sound rope.
      ru: Бросайте за каждый раунд спуска по отвесу; нужна надёжная верёвка.
    ruling:
      en: >-
        Short by {bad_failure} or more, the character first descends and then checks their grip, so any fall is from
        lower down.
      ru: >-
        Набрав {bad_failure} неуспеха или больше, персонаж сначала спускается, а затем проверяет хватку, так что падает
        с оставшейся высоты.
    gap:
      en: The book does not describe belaying. The GM decides whether a character is belayed.
      ru: Страховка в книге не описана. Есть ли она, решает Мастер.
    inputs:
      - athletics
      - height
      - load: {default: unloaded}
      - belayed:
          name: {en: You are belayed, ru: Со страховкой}
          negative: {en: You are unbelayed, ru: Без страховки}
          type: bool
          default: false
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - move: {default: human_move}
      - full_move: {like: move, name: {en: Full Move, ru: Полное передвижение}, optional: true}
    outputs:
      - distance: {name: {en: Descent, ru: Спуск}}
      - lets_go:
          name: {en: Loses the rope, ru: Верёвка выпущена}
          negative: {en: Keeps the rope, ru: Верёвка в руках}
          type: bool
          default: false
      - fall_height: {default: 0}
    terms:
      grip: {name: {en: Grip check, ru: Проверка хватки}}
    steps:
      - require: load_allows_climbing(load)
      - stride: climbing_stride(load, move)
      - when: full_move == none
        then:
          - full_move: stride * moves_in_full_move
      - id: attempt
        attempt: check(athletics, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
      - require: attempt.possible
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
      - when: lets_go and not belayed
        then:
          - fall_height: height - distance
    examples:
      - {given: {athletics: 4, height: 20}, dice: [4, 4], expect: {distance: 12}, hidden: true}
      - text: {en: Boris flees a burning tower., ru: Борис спасается из горящей башни.}
        given: {athletics: 3, height: 20}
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
    provisional:
      en: This chapter of the book uses Full Move and does not define it. The figure is an assumption.
      ru: Полное передвижение в этой главе книги упомянуто, но не определено. Число взято как допущение.
    value: 2
