# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: {en: Jumping, ru: Прыжки}
text:
  en: >-
    Jumping, of any kind, is a standard action. It is done under control, even downward: a character who is pushed off a
    ledge is falling, not jumping.
  ru: >-
    Любой прыжок занимает стандартное действие. Прыжок, даже вниз, персонаж контролирует: если его столкнули с уступа,
    это уже падение.

x-too-hard: &too_hard
  require: attempt.possible
  say: &cannot_try
    en: With a penalty of more than {modifier_cap} this cannot be attempted.
    ru: При штрафе больше {modifier_cap} нельзя даже попытаться.
  hidden: true

x-off-the-ground: &off_the_ground
  require: load <= Load.lift
  say: {en: Nobody can jump with more than they can lift., ru: С неподъёмным грузом прыгать нельзя.}
  hidden: true

x-can-run: &can_run
  require: load.can_run
  say: {en: Nobody can run up with more than the Carry limit., ru: С весом сверх предела «Нести» не разбежаться.}
  hidden: true

x-within-a-run: &within_a_run
  require: run_distance == none or run_up <= round(run_distance / effective_terrain(terrain, load).divisor)
  say:
    en: The run-up cannot be longer than the character's run over that terrain.
    ru: Разбег не может быть длиннее дистанции бега по такому рельефу.
  hidden: true

x-run-up: &run_up
  when: terrain != Terrain.normal or load.moves_as != Terrain.normal or light.balance != none
  then:
    - fell_in_run_up: run_or_charge(mobility, terrain, load, light, modifier=modifier, roll_bonus=roll_bonus).falls
  say:
    en: On difficult terrain, overloaded or in the dark, check balance (see {run_or_charge}).
    ru: На сложном рельефе, с перегрузом или в темноте проверьте баланс (см. «{run_or_charge}»).

# One who fell in the run-up gets a check past the penalty cap, which fails with no dice. The jump cannot just `stop`
# there, since house rules may set outputs of their own in the steps that follow.
x-too-hard-after-run-up: &too_hard_after_run_up
  require: attempt.possible or fell_in_run_up
  say: *cannot_try
  hidden: true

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
  knocked_down: {name: {en: Knocked down, ru: Сбит с ног}, type: bool}
  fell_in_run_up: {name: {en: Falls in the run-up, ru: Падение на разбеге}, type: bool}

rules:
  run_up_bonus:
    name: {en: Bonus for a run-up, ru: Бонус за разбег}
    source: &running_jumps
      en: Brutal, Gameplay, "Running high jump", "Running long jump"
      ru: Brutal, «Игровой процесс», «Прыжок в высоту с разбега», «Прыжок в длину с разбега»
    text:
      en: >-
        A running jump needs {shortest_run_up} of run-up or more, and a longer one helps the check. The run-up is
        a run like any other (see {run_or_charge}), and cannot be longer than the character's run.
      ru: >-
        Для прыжка с разбега нужно пробежать хотя бы {shortest_run_up}; разбег подлиннее даёт бонус к проверке. Это
        обычный бег (см. «{run_or_charge}»), и длиннее дистанции бега он быть не может.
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
    inputs: [run_up]
    value: min(floor((run_up - shortest_run_up) / 5), 3)
    signed: true
    tabulate:
      - across:
          run_up: "[5, 10, 15, 20]"
        screen: true
    examples:
      - {given: {run_up: 9}, expect: 0, hidden: true}
      - {given: {run_up: 10}, expect: 1, hidden: true}
      - {given: {run_up: 40}, expect: 3, hidden: true}
      - {given: {run_up: 4}, refused: true, hidden: true}

  shortest_run_up:
    name: {en: Shortest run-up, ru: Наименьший разбег}
    source: *running_jumps
    value: 5
    unit: m
    hidden: true

  jump_reach:
    name: {en: Reach of a jump, ru: Высота хвата в прыжке}
    source: &standing_high
      en: Brutal, Gameplay, "Standing high jump"
      ru: Brutal, «Игровой процесс», «Прыжок в высоту с места»
    text:
      en: The highest bar or ledge that a character can catch from standing, with a jump of about half a metre.
      ru: Самая высокая перекладина или карниз, за которые можно ухватиться, подпрыгнув с места примерно на полметра.
    ruling:
      en: >-
        Jump heights use the rank of Athletics, not the Skill Bonus. The book's round figures for a fit character are
        examples and not limits.
      ru: >-
        Высота прыжка считается по значению Атлетики, а не по БН. Круглые числа книги для тренированного персонажа —
        пример, а не предел.
    inputs: [athletics_rank]
    value: 2.5 + 0.1 * athletics_rank
    unit: m
    tabulate:
      - across:
          athletics_rank: 0..6
        screen: true
    examples:
      - {given: {athletics_rank: 5}, expect: 3, hidden: true}

  jump_obstacle:
    name: {en: Obstacle cleared by a jump, ru: Высота препятствия в прыжке}
    source: *standing_high
    text:
      en: The highest thing that a character can jump onto or over from standing.
      ru: Самое высокое препятствие, на которое можно запрыгнуть или которое можно перескочить с места.
    inputs: [athletics_rank]
    value: 0.5 + 0.1 * athletics_rank
    unit: m
    tabulate:
      - across:
          athletics_rank: 0..6
        screen: true
    examples:
      - {given: {athletics_rank: 5}, expect: 1, hidden: true}

  standing_high_jump:
    name: {en: Standing high jump, ru: Прыжок в высоту с места}
    source: *standing_high
    text:
      en: >-
        Roll to catch a hold directly overhead or to hop onto or over an obstacle. On a failure the character stays
        standing below and the action is spent.
      ru: >-
        Бросайте, чтобы ухватиться за что-то прямо над головой или взять препятствие. При провале персонаж остаётся
        внизу, а действие потрачено.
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
      - *off_the_ground
      - id: attempt
        attempt: check(athletics, Difficulty.simple.target, modifier + load.penalty, roll_bonus)
        say:
          en: "{check}: Athletics against {Difficulty.simple} ({Difficulty.simple.target}), with any load penalty."
          ru: "{check} Атлетики против СЗ {Difficulty.simple.target} ({Difficulty.simple}), с учётом нагрузки."
      - *too_hard
      - id: outcome
        when: attempt.success
        then:
          - success: true
            hidden: true
          - reach: jump_reach(athletics_rank)
          - obstacle: jump_obstacle(athletics_rank)
        say:
          en: On a success the character makes the full height (see {jump_reach} and {jump_obstacle}).
          ru: При успехе персонаж берёт всю свою высоту (см. «{jump_reach}» и «{jump_obstacle}»).
    examples:
      - {given: {athletics: 5, athletics_rank: 2}, dice: [1, 2], expect: {reach: 2.7, obstacle: 0.7}}
      - {given: {athletics: 5, athletics_rank: 2}, dice: [1, 1], expect: {success: false, reach: 0}, hidden: true}
      - {given: {athletics: 5, athletics_rank: 2, load: heavy}, odds: {success: 7/12}, hidden: true}
      - {given: {athletics: 5, athletics_rank: 2, load: drag}, refused: true, hidden: true}

  running_high_jump:
    name: {en: Running high jump, ru: Прыжок в высоту с разбега}
    source: &running_high
      en: Brutal, Gameplay, "Running high jump"
      ru: Brutal, «Игровой процесс», «Прыжок в высоту с разбега»
    text:
      en: Roll to get a little higher than from standing.
      ru: Бросайте, чтобы прыгнуть чуть выше, чем с места.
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
      - *can_run
      - *within_a_run
      - {fell_in_run_up: false, hidden: true}
      - *run_up
      - id: attempt
        attempt: >-
          check(0, modifier=-modifier_cap - 1) if fell_in_run_up
          else check(athletics, Difficulty.ordinary.target, modifier + load.penalty + run_up_bonus(run_up), roll_bonus)
        say:
          en: >-
            {check}: Athletics against {Difficulty.ordinary} ({Difficulty.ordinary.target}), with the bonus for the
            run-up and any load penalty. One who has fallen does not roll.
          ru: >-
            {check} Атлетики против СЗ {Difficulty.ordinary.target} ({Difficulty.ordinary}), с учётом разбега и
            нагрузки. Упавший не бросает.
      - *too_hard_after_run_up
      - success: attempt.success
        hidden: true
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
            On a failure the character stumbles and the turn ends. Unless already down, they must pass a Mobility
            check against {Difficulty.ordinary.target} to stay on their feet.
          ru: >-
            При провале персонаж спотыкается, и ход заканчивается. Если он ещё не упал, то, чтобы устоять, нужна
            проверка Подвижности против СЗ {Difficulty.ordinary.target}.
      - id: gain
        gain: high_jump_gain * (1 + floor(attempt.extra / extra_per_gain))
        say:
          en: >-
            On a success the jump gains {high_jump_gain}, and as much again for every {extra_per_gain} extra successes.
          ru: При успехе прыжок выше на {high_jump_gain} и ещё на столько же за каждые {extra_per_gain} доп. успеха.
      - reach: jump_reach(athletics_rank) + gain
        say:
          en: To catch a hold, add that to the standing reach (see {jump_reach}).
          ru: Для хвата прибавьте это к высоте с места (см. «{jump_reach}»).
      - obstacle: jump_obstacle(athletics_rank) + gain
        say:
          en: To clear an obstacle, do likewise (see {jump_obstacle}).
          ru: Для препятствия сделайте то же (см. «{jump_obstacle}»).
    examples:
      - given: {athletics: 5, athletics_rank: 2, mobility: 3, run_up: 10}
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
      en: Anyone jumps this far from standing without a check. It is not rounded.
      ru: На такую длину любой прыгает с места без проверки. Она не округляется.
    inputs: [strength]
    value: strength / 2
    unit: m
    tabulate:
      - across:
          strength: lowest_attribute..highest_attribute
        screen: true
    examples:
      - {given: {strength: 3}, expect: 1.5, hidden: true}

  standing_long_jump:
    name: {en: Standing long jump, ru: Прыжок в длину с места}
    source: *standing_long
    text:
      en: Roll to beat the easy distance. For this check Athletics is built on Agility instead of its lead attribute.
      ru: Бросайте, чтобы прыгнуть дальше, чем без проверки. Атлетика здесь считается от Ловкости.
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
      - *off_the_ground
      - id: attempt
        attempt: check(athletics, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
        say:
          en: "{check}: Athletics against {Difficulty.ordinary} ({Difficulty.ordinary.target}), with any load penalty."
          ru: "{check} Атлетики против СЗ {Difficulty.ordinary.target} ({Difficulty.ordinary}), с учётом нагрузки."
      - *too_hard
      - id: outcome
        distance: max(free_standing_jump(strength) + standing_jump_step * (attempt.extra - attempt.failures), 0)
        say:
          en: >-
            Start from the {free_standing_jump}. Add {standing_jump_step} for each extra success, or take off as much
            for each failure, down to nothing.
          ru: >-
            Возьмите исходную длину (см. «{free_standing_jump}»). Каждый доп. успех прибавляет к ней
            {standing_jump_step}, каждый неуспех столько же отнимает, вплоть до нуля.
    examples:
      - {given: {strength: 3, athletics: 5}, dice: [4, 4], expect: {distance: 1.8}}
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
      en: >-
        After a run-up of {shortest_run_up}, anyone jumps this far without a check. The run-up itself may need one (see
        {run_or_charge}).
      ru: >-
        Разбежавшись на {shortest_run_up}, на такую длину любой прыгает без проверки. Сам разбег может её потребовать
        (см. «{run_or_charge}»).
    ruling:
      en: The book says "from standing" here, which is read as a slip. Unlike the standing jump, this one is rounded.
      ru: В книге здесь сказано «с места», это сочтено опиской. В отличие от прыжка с места, длина округляется.
    inputs: [strength, agility]
    value: round((strength + agility) / 2)
    unit: m
    tabulate:
      - down:
          strength: lowest_attribute..highest_attribute
        across:
          agility: lowest_attribute..highest_attribute
        screen: true
    examples:
      - {given: {strength: 3, agility: 4}, expect: 4, hidden: true}

  running_long_jump:
    name: {en: Running long jump, ru: Прыжок в длину с разбега}
    source: *running_long
    text:
      en: Roll to beat the easy distance after a run-up.
      ru: Бросайте, чтобы с разбега прыгнуть дальше, чем без проверки.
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
      - *can_run
      - *within_a_run
      - {fell_in_run_up: false, hidden: true}
      - *run_up
      - when: fell_in_run_up
        then:
          - knocked_down: true
        hidden: true
      - id: attempt
        attempt: >-
          check(0, modifier=-modifier_cap - 1) if fell_in_run_up
          else check(athletics, Difficulty.ordinary.target, modifier + load.penalty + run_up_bonus(run_up), roll_bonus)
        say:
          en: >-
            {check}: Athletics against {Difficulty.ordinary} ({Difficulty.ordinary.target}), with the bonus for the
            run-up and any load penalty. One who has fallen does not roll.
          ru: >-
            {check} Атлетики против СЗ {Difficulty.ordinary.target} ({Difficulty.ordinary}), с учётом разбега и
            нагрузки. Упавший не бросает.
      - *too_hard_after_run_up
      - id: outcome
        distance: >-
          0 if fell_in_run_up
          else max(free_running_jump(strength, agility) + running_jump_step * (attempt.extra - attempt.failures), 0)
        say:
          en: >-
            Start from the {free_running_jump}. Add {running_jump_step} for each extra success, or take off as much for
            each failure, down to nothing. After a fall there is no jump.
          ru: >-
            Возьмите исходную длину (см. «{free_running_jump}»). Каждый доп. успех прибавляет к ней {running_jump_step},
            каждый неуспех столько же отнимает, вплоть до нуля. После падения прыжка нет.
    examples:
      - {given: {strength: 3, agility: 4, athletics: 5, run_up: 15}, dice: [3, 4], expect: {distance: 4.8}}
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
      en: Roll when a character drops from a height on purpose. A good landing shortens the fall or cancels it.
      ru: Бросайте, когда персонаж сам прыгает с высоты. Удачное приземление смягчает падение или вовсе его отменяет.
    ruling:
      en: >-
        Agility comes off the height once, and extra successes take off more. The book names no skill for staying
        upright; Mobility is used, against the real height, and only after a landing on one leg.
      ru: >-
        Ловкость вычитается из высоты один раз, доп. успехи вычитаются сверх неё. Навык, чтобы устоять, в книге
        не назван; взята Подвижность, по настоящей высоте и только после приземления на одну ногу.
    gap:
      en: >-
        Falling damage, leg wounds and the effects of being knocked down are not in this chapter of the book. A leg
        wound may knock down a character who would otherwise stay upright.
      ru: >-
        Урона от падения, ранений ног и последствий для сбитого с ног в этой главе книги нет. Рана в ногу может свалить
        и того, кто иначе устоял бы.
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
      - one_leg: {name: {en: On one leg, ru: На одну ногу}, type: bool, default: false}
    terms:
      missed: {name: {en: The check fails, ru: Провал}}
    steps:
      - *off_the_ground
      - id: attempt
        attempt: check(mobility, Difficulty.ordinary.target, modifier + load.penalty, roll_bonus)
        say:
          en: "{check}: Mobility against {Difficulty.ordinary} ({Difficulty.ordinary.target}), with any load penalty."
          ru: "{check} Подвижности против СЗ {Difficulty.ordinary.target} ({Difficulty.ordinary}), с учётом нагрузки."
      - *too_hard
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
              - fall_height: max(height - agility - floor(attempt.extra / 2), 0)
              - one_leg: true
      - id: stay_upright
        when: one_leg
        then:
          - footing: check(mobility, landing_base + round(height), modifier + load.penalty, roll_bonus)
          - knocked_down: not footing.success
        say:
          en: >-
            After a landing on one leg, check Mobility against {landing_base} plus the whole height in metres, rounded,
            or be knocked down. That leg takes any damage (see {LandingLeg}).
          ru: >-
            Приземлившись на одну ногу, персонаж проверяет Подвижность против СЗ {landing_base} плюс вся высота в метрах
            (с округлением), чтобы устоять. Урон, если он есть, приходится в эту ногу (см. «{LandingLeg}»).
    tabulate:
      - name: {en: Chance to be knocked down, ru: Шанс оказаться сбитым с ног}
        show: knocked_down
        down:
          height: 3..7
        across:
          mobility: 3..9
        given: {agility: 3}
    examples:
      - given: {height: 5, agility: 3, mobility: 5}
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

  LandingLeg:
    name: {en: Landing leg, ru: Нога приземления}
    source: *down
    text:
      en: After a landing on one leg, either is as likely to take the damage.
      ru: При приземлении на одну ногу урон с равной вероятностью достаётся любой из них.
    roll: d6
    rows:
      left: {range: 1-3, name: {en: Left, ru: Левая}}
      right: {range: 4-6, name: {en: Right, ru: Правая}}
