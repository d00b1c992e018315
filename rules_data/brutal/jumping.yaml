# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Jumping, ru: Прыжки}
text:
  en: A jump is a standard action; being pushed off a ledge is a fall, not a jump.
  ru: Прыжок занимает стандартное действие; если персонажа столкнули, это уже падение.

x-within-a-run: &within_a_run
  require: run_up_fits_a_run(run_up, run_distance, terrain, load)

x-run-up: &run_up
  when: terrain != Terrain.normal or load.moves_as != Terrain.normal or light.balance != none
  then:
    - fell_in_run_up: run_or_charge(mobility, terrain, load, light, modifier=modifier, roll_bonus=roll_bonus).falls
    - when: fell_in_run_up
      then:
        - knocked_down: true
  say:
    en: On difficult terrain, overloaded or in the dark, check balance (see {run_or_charge}). A fall ends the jump.
    ru: На сложном рельефе, с перегрузом или в темноте проверьте баланс (см. «{run_or_charge}»). Упавший не прыгает.

# One who fell in the run-up gets a check past the penalty cap, which fails with no dice. The jump cannot just `stop`
# there, since house rules may set outputs of their own in the steps that follow.
x-too-hard-after-run-up: &too_hard_after_run_up
  require: attempt.possible or fell_in_run_up

terms:
  athletics_rank:
    name: {en: Athletics rank, ru: Значение Атлетики}
    text:
      en: The rank of the skill alone, without the attribute.
      ru: Значение самого Навыка, без Параметра.
    type: int
    min: 0
  run_up: {name: {en: Run-up, ru: Разбег}, type: int, min: shortest_run_up, unit: m}
  run_distance: {name: {en: Run distance, ru: Дистанция бега}, type: int, min: 0, unit: m}
  reach: {name: {en: Reach, ru: Высота хвата}, type: number, unit: m}
  obstacle: {name: {en: Obstacle cleared, ru: Высота препятствия}, type: number, unit: m}
  knocked_down:
    name: {en: Knocked down, ru: Сбит с ног}
    negative: {en: Stays upright, ru: Равновесие удержано}
    type: bool
  fell_in_run_up:
    name: {en: You have fallen, ru: Падение на разбеге}
    negative: {en: You have not fallen, ru: Разбег удался}
    type: bool

rules:
  run_up_bonus:
    name: {en: Run-up bonus, ru: Бонус за разбег}
    source: &running_jumps
      en: Brutal, Gameplay, "Running high jump", "Running long jump"
      ru: Brutal, «Игровой процесс», «Прыжок в высоту с разбега», «Прыжок в длину с разбега»
    text:
      en: >-
        A run-up is at least {shortest_run_up} and at most one run, whose distance the GM supplies. In total darkness
        the runner also checks direction (see {DarkGait}).
      ru: >-
        Для прыжка с разбега нужно пробежать хотя бы {shortest_run_up}, но не больше дистанции бега; её называет Мастер.
        В полной тьме нужна ещё и проверка направления (см. «{DarkGait}»).
    ruling:
      en: >-
        The book limits the run-up for the long jump. The same limit is used for the high jump. A load above the Carry
        limit rules out a run-up, and one above the Lift limit rules out any jump. Terrain and overload divide the run
        as they do a move. In total darkness the GM also has the runner check direction (see {DarkGait}).
      ru: >-
        Книга ограничивает разбег для прыжка в длину. Тот же предел принят и для прыжка в высоту. С весом сверх предела
        «Нести» нельзя разбежаться, а сверх предела «Поднять» — и прыгнуть. Рельеф и перегруз делят дистанцию бега так
        же, как движение. В полной тьме Мастер назначает ещё и проверку направления (см. «{DarkGait}»).
    gap:
      en: Run distances are in the book's combat chapter. The GM supplies them.
      ru: Дистанции бега даны в главе книги «Сражения». Их называет Мастер.
    screen: true
    inputs: [run_up]
    value: min(floor((run_up - shortest_run_up) / run_up_step), largest_run_up_bonus)
    signed: true
    examples:
      - {given: {run_up: 9}, expect: 0, hidden: true}
      - {given: {run_up: 10}, expect: 1, hidden: true}
      - {given: {run_up: 40}, expect: 3, hidden: true}
      - {given: {run_up: 4}, refused: true, hidden: true}

  run_up_fits_a_run:
    name: {en: Run-up within a run, ru: Разбег в пределах бега}
    reads:
      en: "the {run_up} fits in one run, as slowed by {terrain} and {load}"
      ru: "{run_up} не длиннее бега (его замедляют {terrain} и {load})"
    hidden: true
    inputs: [run_up, {run_distance: {optional: true}}, terrain, load]
    value: run_distance == none or run_up <= round(run_distance / effective_terrain(terrain, load).divisor)
    negative: {en: Run-up too long, ru: Разбег слишком длинный}

  shortest_run_up:
    name: {en: Shortest run-up, ru: Наименьший разбег}
    source: *running_jumps
    value: 5
    unit: m
    hidden: true

  run_up_step:
    name: {en: Run-up for each point of bonus, ru: Разбег на единицу бонуса}
    source: *running_jumps
    value: 5
    unit: m
    hidden: true

  largest_run_up_bonus:
    name: {en: Largest bonus for a run-up, ru: Наибольший бонус за разбег}
    source: *running_jumps
    value: 3
    signed: true
    hidden: true

  jump_reach:
    name: {en: Standing reach, ru: Высота хвата в прыжке}
    source: &standing_high
      en: Brutal, Gameplay, "Standing high jump"
      ru: Brutal, «Игровой процесс», «Прыжок в высоту с места»
    ruling:
      en: >-
        Jump heights use the rank of Athletics, not the Skill Bonus. The book's round figures for a fit character are
        examples and not limits.
      ru: >-
        Высота прыжка считается по значению Атлетики, а не по БН. Круглые числа книги для тренированного персонажа —
        пример, а не предел.
    text:
      en: >-
        The highest hold caught with a jump of about half a metre. Heights use the skill's rank, without
        the attribute.
      ru: >-
        Самый высокий выступ, за который можно ухватиться, подпрыгнув с места примерно на полметра. Высоты считаются по
        значению Навыка, без Параметра.
    screen: true
    inputs: [athletics_rank]
    value: 2.5 + 0.1 * athletics_rank
    unit: m
    examples:
      - {given: {athletics_rank: 5}, expect: 3, hidden: true}

  jump_obstacle:
    name: {en: Standing clearance, ru: Высота препятствия в прыжке}
    source: *standing_high
    text:
      en: The highest thing jumped onto or over.
      ru: На такую высоту можно запрыгнуть с места или перескочить её.
    screen: true
    inputs: [athletics_rank]
    value: 0.5 + 0.1 * athletics_rank
    unit: m
    examples:
      - {given: {athletics_rank: 5}, expect: 1, hidden: true}

  standing_high_jump:
    name: {en: Standing high jump, ru: Прыжок в высоту с места}
    source: *standing_high
    text:
      en: Stand directly below the hold or before the obstacle. Failure just wastes the action.
      ru: Нужно стоять прямо под выступом или перед препятствием. При провале действие просто потрачено.
    ruling:
      en: The book gives this check for catching a hold. It is used for obstacles too.
      ru: В книге эта проверка дана для хвата. Она же принята и для препятствий.
    inputs:
      - athletics
      - athletics_rank
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - success: {default: false}
      - reach: {default: 0}
      - obstacle: {default: 0}
    steps:
      - require: load_within_limit(load, Load.lift)
      - id: attempt
        attempt: check(athletics, Difficulty.simple.target, modifier + load.penalty, roll_bonus)
      - require: attempt.possible
      - id: outcome
        when: attempt.success
        then:
          - success: true
          - reach: jump_reach(athletics_rank)
          - obstacle: jump_obstacle(athletics_rank)
    examples:
      - {given: {athletics: 5, athletics_rank: 2}, dice: [1, 2], expect: {reach: 2.7, obstacle: 0.7}, hidden: true}
      - {given: {athletics: 5, athletics_rank: 2}, dice: [1, 1], expect: {success: false, reach: 0}, hidden: true}
      - {given: {athletics: 5, athletics_rank: 2, load: heavy}, odds: {success: 7/12}, hidden: true}
      - {given: {athletics: 5, athletics_rank: 2, load: drag}, refused: true, hidden: true}

  running_high_jump:
    name: {en: Running high jump, ru: Прыжок в высоту с разбега}
    source: &running_high
      en: Brutal, Gameplay, "Running high jump"
      ru: Brutal, «Игровой процесс», «Прыжок в высоту с разбега»
    ruling:
      en: This check replaces that of the standing jump. After a stumble there is no jump at all.
      ru: Эта проверка заменяет проверку прыжка с места. Споткнувшийся персонаж не прыгает вовсе.
    inputs:
      - athletics
      - athletics_rank
      - mobility
      - run_up: {default: shortest_run_up}
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - run_distance: {optional: true}
      - terrain: {default: normal, by_name: true}
      - light: {default: normal, by_name: true}
    outputs:
      - success
      - reach: {default: 0}
      - obstacle: {default: 0}
      - knocked_down: {default: false}
    terms:
      gain: {name: {en: Added height, ru: Прибавка к высоте}, unit: m}
    steps:
      - require: load.can_run
      - *within_a_run
      - fell_in_run_up: false
      - *run_up
      - id: attempt
        attempt: >-
          check(0, modifier=-modifier_cap - 1) if fell_in_run_up
          else check(athletics, Difficulty.ordinary.target, modifier + load.penalty + run_up_bonus(run_up), roll_bonus)
        say:
          en: >-
            **Check Athletics** against {Difficulty.ordinary.target}, with run-up bonus and load penalty.
          ru: >-
            **Проверьте Атлетику** против СЗ {Difficulty.ordinary.target} с бонусом за разбег и
            штрафом за нагрузку.
      - *too_hard_after_run_up
      - success: attempt.success
      - id: stumble
        when: not success
        then:
          - footing: >-
              check(0, modifier=-modifier_cap - 1) if fell_in_run_up
              else check(mobility, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
          - knocked_down: not footing.success
          - stop
        say:
          en: >-
            **Failure:** stumble, ending the turn. Check Mobility against {Difficulty.ordinary.target}, with load
            penalty, or be knocked down.
          ru: >-
            **Провал:** персонаж спотыкается, ход окончен. Чтобы устоять, проверьте Подвижность против СЗ
            {Difficulty.ordinary.target} со штрафом за нагрузку.
      - id: gain
        gain: high_jump_gain * (1 + floor(attempt.extra / extra_per_gain))
      - reach: jump_reach(athletics_rank) + gain
      - obstacle: jump_obstacle(athletics_rank) + gain
    examples:
      - text: {en: Boris leaps for a beam., ru: Борис прыгает к балке.}
        given: {athletics: 5, athletics_rank: 2, mobility: 3, run_up: 10}
        dice: [3, 4]
        expect: {reach: 2.9, obstacle: 0.9}
      - {given: {athletics: 5, athletics_rank: 2, mobility: 3}, dice: [3, 3], expect: {reach: 2.8}, hidden: true}
      - given: {athletics: 5, athletics_rank: 2, mobility: 3}
        dice: [2, 2, 3, 4]
        expect: {success: false, reach: 0, knocked_down: false}
        hidden: true
      - {given: {athletics: 5, athletics_rank: 2, mobility: 3}, odds: {knocked_down: 5/72}, hidden: true}
      - {given: {athletics: 5, athletics_rank: 2, mobility: 3, load: lift}, refused: true, hidden: true}
      - given: {athletics: 5, athletics_rank: 2, mobility: 3, terrain: difficult}
        dice: [3, 3]
        expect: {success: false, reach: 0, knocked_down: true}
        hidden: true
      - given: {athletics: 5, athletics_rank: 2, mobility: 3, light: dark}
        dice: [3, 4, 3, 3]
        expect: {success: true, reach: 2.8}
        hidden: true
      # Overloaded, balance needs 11 or more on the dice (1/12), and the jump 9 or more (5/18).
      - {given: {athletics: 5, athletics_rank: 2, mobility: 3, load: carry}, odds: {success: 5/216}, hidden: true}
      - {given: {athletics: 5, athletics_rank: 2, mobility: 3, terrain: very_difficult}, refused: true, hidden: true}

  high_jump_gain:
    name: {en: Gain from a run-up, ru: Прибавка от разбега}
    source: *running_high
    value: 0.1
    unit: m
    hidden: true

  extra_per_gain:
    name: {en: Extra successes per gain, ru: Доп. успехов на прибавку}
    source: *running_high
    value: 2
    hidden: true

  free_standing_jump:
    name: {en: Easy standing long jump, ru: Длина прыжка с места без проверки}
    source: &standing_long
      en: Brutal, Gameplay, "Standing long jump"
      ru: Brutal, «Игровой процесс», «Прыжок в длину с места»
    text:
      en: It needs no check, and is not rounded.
      ru: Эта длина не округляется.
    screen: true
    inputs: [strength]
    value: strength / 2
    unit: m
    examples:
      - {given: {strength: 3}, expect: 1.5, hidden: true}

  standing_long_jump:
    name: {en: Standing long jump, ru: Прыжок в длину с места}
    source: *standing_long
    text:
      en: Roll only to beat the easy distance. Here Athletics goes with Agility.
      ru: Бросайте, только чтобы прыгнуть дальше, чем без проверки. Атлетика здесь считается от Ловкости.
    ruling: &no_going_back
      en: Whoever rolls must take the result, even if it is short of the easy distance.
      ru: Результат броска окончателен, даже если без проверки прыжок вышел бы длиннее.
    inputs:
      - strength
      - athletics
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs: [distance]
    steps:
      - require: load_within_limit(load, Load.lift)
      - id: attempt
        attempt: check(athletics, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
      - require: attempt.possible
      - id: outcome
        distance: max(free_standing_jump(strength) + standing_jump_step * (attempt.extra - attempt.failures), 0)
    examples:
      - {given: {strength: 3, athletics: 5}, dice: [4, 4], expect: {distance: 1.8}, hidden: true}
      - {given: {strength: 3, athletics: 5}, dice: [2, 3], expect: {distance: 1.5}, hidden: true}
      - {given: {strength: 3, athletics: 5}, dice: [1, 2], expect: {distance: 1.3}, hidden: true}
      - {given: {strength: 1, athletics: 0}, dice: [1, 1], expect: {distance: 0}, hidden: true}
      - {given: {strength: 4, athletics: 5, load: light}, odds: {distance >= 2: 7/12}, hidden: true}
      - {given: {strength: 4, athletics: 5, modifier: -9}, refused: true, hidden: true}

  standing_jump_step:
    name: {en: Step of a standing jump, ru: Шаг длины прыжка с места}
    source: *standing_long
    value: 0.1
    unit: m
    hidden: true

  free_running_jump:
    name: {en: Easy running long jump, ru: Длина прыжка с разбега без проверки}
    source: &running_long
      en: Brutal, Gameplay, "Running long jump"
      ru: Brutal, «Игровой процесс», «Прыжок в длину с разбега»
    text:
      en: It needs a run-up, but no Athletics check.
      ru: Нужен разбег, но не проверка Атлетики.
    ruling:
      en: The book says "from standing" here, which is read as a slip. Unlike the standing jump, this one is rounded.
      ru: В книге здесь сказано «с места», это сочтено опиской. В отличие от прыжка с места, длина округляется.
    screen: true
    inputs: [strength, agility]
    value: round((strength + agility) / 2)
    unit: m
    examples:
      - {given: {strength: 3, agility: 4}, expect: 4, hidden: true}

  running_long_jump:
    name: {en: Running long jump, ru: Прыжок в длину с разбега}
    source: *running_long
    ruling: *no_going_back
    inputs:
      - strength
      - agility
      - athletics
      - run_up: {default: shortest_run_up}
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
      - run_distance: {optional: true}
      - mobility: {default: 0, by_name: true}
      - terrain: {default: normal, by_name: true}
      - light: {default: normal, by_name: true}
    outputs:
      - distance
      - knocked_down: {default: false, by_name: true}
    steps:
      - require: load.can_run
      - *within_a_run
      - fell_in_run_up: false
      - *run_up
      - id: attempt
        attempt: >-
          check(0, modifier=-modifier_cap - 1) if fell_in_run_up
          else check(athletics, Difficulty.ordinary.target, modifier + load.penalty + run_up_bonus(run_up), roll_bonus)
        say:
          en: >-
            To go farther, **check Athletics** against {Difficulty.ordinary.target}, with run-up bonus and load penalty.
          ru: >-
            Чтобы прыгнуть дальше, **проверьте Атлетику** против СЗ {Difficulty.ordinary.target}
            с бонусом за разбег и штрафом за нагрузку.
      - *too_hard_after_run_up
      - id: outcome
        distance: >-
          0 if fell_in_run_up
          else max(free_running_jump(strength, agility) + running_jump_step * (attempt.extra - attempt.failures), 0)
    examples:
      - text: {en: Mara leaps a chasm., ru: Мара прыгает через расселину.}
        given: {strength: 3, agility: 4, athletics: 5, run_up: 15}
        dice: [3, 4]
        expect: {distance: 4.8}
      - {given: {strength: 3, agility: 3, athletics: 5}, dice: [2, 2], expect: {distance: 2.8}, hidden: true}
      - {given: {strength: 1, agility: 1, athletics: 0}, dice: [1, 1], expect: {distance: 0}, hidden: true}
      - given: {strength: 3, agility: 3, athletics: 0, run_up: 20, modifier: 8}
        dice: [1, 1]
        expect: {distance: 3}
        hidden: true
      - {given: {strength: 3, agility: 3, athletics: 3}, odds: {distance >= 4: 1/36}, hidden: true}
      - {given: {strength: 3, agility: 3, athletics: 5, run_up: 4}, refused: true, hidden: true}
      - {given: {strength: 3, agility: 3, athletics: 5, run_up: 20, run_distance: 15}, refused: true, hidden: true}
      - name: {en: A fall in the run-up, ru: Падение на разбеге}
        given: {strength: 3, agility: 3, athletics: 5, mobility: 4, terrain: difficult}
        dice: [2, 3]
        expect: {distance: 0, knocked_down: true}
        hidden: true
      - given: {strength: 3, agility: 3, athletics: 5, mobility: 4, terrain: difficult}
        dice: [3, 3, 3, 4]
        expect: {distance: 3.4, knocked_down: false}
        hidden: true
      - given: {strength: 3, agility: 3, athletics: 5, mobility: 4, light: total_darkness}
        odds: {knocked_down: 7/12}
        hidden: true
      - given: {strength: 3, agility: 3, athletics: 5, terrain: difficult, load: carry}
        refused: true
        hidden: true
      - given: {strength: 3, agility: 3, athletics: 5, terrain: difficult, run_up: 10, run_distance: 15}
        refused: true
        hidden: true

  running_jump_step:
    name: {en: Step of a running jump, ru: Шаг длины прыжка с разбега}
    source: *running_long
    value: 0.2
    unit: m
    hidden: true

  jump_down:
    name: {en: Jumping down, ru: Спрыгивание}
    source: &down {en: 'Brutal, Gameplay, "Jumping down"', ru: 'Brutal, «Игровой процесс», «Спрыгивание»'}
    text:
      en: >-
        On one leg, a d6 picks which takes any damage (1–3 left, 4–6 right); its wound may still fell the jumper.
      ru: >-
        При приземлении на одну ногу к6 решает, в какую придётся урон (1–3 — левая, 4–6 — правая); рана может свалить и
        устоявшего.
    ruling:
      en: >-
        Agility comes off the height once, and extra successes take off more. The book names no skill for staying
        upright; Mobility is used, against the real height, and only after a landing on one leg.
      ru: >-
        Ловкость вычитается из высоты один раз, доп. успехи вычитаются сверх неё. Навык, чтобы устоять, в книге
        не назван; взята Подвижность, по настоящей высоте и только после приземления на одну ногу.
    gap:
      en: Falling damage, leg wounds and the effects of being knocked down are not in this chapter of the book.
      ru: Урона от падения, ранений ног и последствий для сбитого с ног в этой главе книги нет.
    inputs:
      - height
      - agility
      - mobility
      - load: {default: unloaded}
      - modifier: {default: 0}
      - roll_bonus: {default: 0}
    outputs:
      - fall_height: {default: 0}
      - knocked_down: {default: false}
      - one_leg:
          name: {en: Lands on one leg, ru: Приземление на одну ногу}
          negative: {en: Not on one leg, ru: Не на одну ногу}
          type: bool
          default: false
    terms:
      missed:
        name: {en: The landing fails, ru: Приземление не удалось}
        negative: {en: The landing succeeds, ru: Приземление удалось}
        type: bool
    steps:
      - require: load_within_limit(load, Load.lift)
      - id: attempt
        attempt: check(mobility, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
      - require: attempt.possible
      - missed: not attempt.success
        hidden: true
      - id: outcome
        cases:
          - when: missed
            then:
              - fall_height: height
              - knocked_down: true
          - when: height > agility and attempt.extra == 0
            then:
              - fall_height: height - agility
              - knocked_down: true
          - when: height > agility
            then:
              - fall_height: max(height - agility - floor(attempt.extra / extra_per_metre), 0)
              - one_leg: true
        say:
          en: |
            Any fall deals damage by its height.

            - **Failure:** fall the whole height, and be knocked down.
            - **Success, from no more metres than Agility:** land upright and unhurt.
            - **Bare success, from higher:** fall the height less Agility, and be knocked down.
            - **Extra successes, from higher:** land on one leg. The fall is the height less Agility, less a metre per
              {extra_per_metre} extra successes, down to nothing.
          ru: |
            Урон от падения зависит от его высоты.

            - **Провал:** падение со всей высоты, персонаж сбит с ног.
            - **Успех, высота в метрах не больше Ловкости:** он на ногах и невредим.
            - **Простой успех, высота больше:** падение с высоты за вычетом Ловкости, он сбит с ног.
            - **Доп. успехи, высота больше:** приземление на одну ногу. Из высоты падения вычтите Ловкость и по метру за
              каждые {extra_per_metre} доп. успеха, вплоть до нуля.
      - id: stay_upright
        when: one_leg
        then:
          - footing: check(mobility, landing_base + round(height), modifier + load.penalty, roll_bonus)
          - when: not footing.success
            then:
              - knocked_down: true
    examples:
      - text: {en: Mara drops from a roof., ru: Мара прыгает с крыши.}
        given: {height: 5, agility: 3, mobility: 5}
        dice: [4, 4, 4, 4]
        expect: {fall_height: 1, knocked_down: false, one_leg: true}
      - given: {height: 3, agility: 3, mobility: 5}
        dice: [2, 3]
        expect: {fall_height: 0, knocked_down: false, one_leg: false}
        hidden: true
      - given: {height: 3, agility: 3, mobility: 5}
        dice: [2, 2]
        expect: {fall_height: 3, knocked_down: true}
        hidden: true
      - given: {height: 5, agility: 3, mobility: 5}
        dice: [2, 3]
        expect: {fall_height: 2, knocked_down: true, one_leg: false}
        hidden: true
      - given: {height: 4.5, agility: 3, mobility: 5}
        dice: [3, 3, 3, 4]
        expect: {fall_height: 1.5, knocked_down: true}
        hidden: true
      - {given: {height: 4, agility: 3, mobility: 5}, dice: [6, 6, 3, 4], expect: {fall_height: 0}, hidden: true}
      - {given: {height: 4, agility: 3, mobility: 5}, odds: {not knocked_down: 91/216}, hidden: true}

  landing_base:
    name: {en: Base difficulty of staying upright, ru: Базовая СЗ приземления}
    source: *down
    value: 8
    hidden: true

  extra_per_metre:
    name: {en: Extra successes per metre of landing, ru: Доп. успехов на метр приземления}
    source: *down
    value: 2
    hidden: true

  LandingLeg:
    name: {en: Landing leg, ru: Нога приземления}
    source: *down
    text:
      en: After a landing on one leg, either is as likely to take the damage.
      ru: При приземлении на одну ногу урон с равной вероятностью достаётся любой из них.
    roll: d6
    hidden: true
    rows:
      left: {range: 1-3, name: {en: Left, ru: Левая}}
      right: {range: 4-6, name: {en: Right, ru: Правая}}
