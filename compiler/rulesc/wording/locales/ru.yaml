# The compiler's own wording in Russian. Labels come in the nominative, so each phrase avoids declining them.

style.decimal: ","
style.die: к
style.yes: да
style.no: нет
style.none: нет
style.dice: кости
style.language: Русский
verb.is: "—"
verb.are: "—"
verb.plural_endings: ""
verb.singular_endings: ""
list.and: "{0} и {1}"
list.or: "{0} или {1}"
list.empty: пусто
list.only: "только {0}"

op.add: "{0} + {1}"
op.subtract: "{0} − {1}"
op.multiply: "{0} × {1}"
op.divide: "{0} ÷ {1}"
op.modulo: "остаток от деления {0} ÷ {1}"
op.negate: "−{0}"
op.abs: "{0}, без знака"
op.min: "меньшее из значений: {0}"
op.max: "большее из значений: {0}"
two.min: "меньшее из двух: {0}"
two.max: "большее из двух: {0}"
number.capped: "{0}, но не больше {1}"
number.floored: "{0}, но не меньше {1}"
op.capped: "{0}, но не больше, чем {1}"
op.floored: "{0}, но не меньше, чем {1}"
op.clamp: "{0}, но не меньше, чем {1}, и не больше, чем {2}"
op.round: "{0}, с округлением"
op.floor: "{0}, с округлением вниз"
op.ceil: "{0}, с округлением вверх"
op.trunc: "{0}, без дробной части"
op.round_to: "{0}, с округлением (шаг: {1})"
op.floor_to: "{0}, с округлением вниз (шаг: {1})"
op.ceil_to: "{0}, с округлением вверх (шаг: {1})"
op.trunc_to: "{0}, с округлением к нулю (шаг: {1})"
op.dice_add: "{0} + {1}"
op.dice_subtract: "{0} − {1}"
op.dice_multiply: "{0} × {1}"
op.multiply_dice: "{0} (число костей × {1})"
op.reroll: "{0} (переброс костей ≤ {1}, один раз)"
op.least: "минимум броска: {0}"
op.most: "максимум броска: {0}"
op.average: "среднее броска: {0}"
op.shift: "{0} (вниз по таблице на {1})"
op.shift_back: "{0} (вверх по таблице на {1})"
op.range: "{0} … {1}"
op.item: "{0} (элемент № {1})"
op.entry: "{0} ({1})"
op.get: "{0} ({1}; если нет — {2})"
op.count: "количество: {0}"
op.join: "{0}, а также {1}"
op.without: "{0}, кроме: {1}"
op.map: "{0}"
op.sum: "сумма: {0}"
op.min_of: "наименьшее: {0}"
op.max_of: "наибольшее: {0}"
op.any: "хотя бы раз: {0}"
op.all: "каждый раз: {0}"
op.unique: "{0} без повторов"
op.highest: "{0} (лучшие: {1})"
op.lowest: "{0} (худшие: {1})"
op.equal: "{0} = {1}"
op.unequal: "{0} ≠ {1}"
op.less: "{0} < {1}"
op.at_most: "{0} ≤ {1}"
op.greater: "{0} > {1}"
op.at_least: "{0} ≥ {1}"
op.in: "{0} есть в списке «{1}»"
op.not_in: "{0} не входит в список «{1}»"
op.and: "{0} и {1}"
op.or: "{0} или {1}"
op.not: "«{0}» — нет"
number.at_most: "{0} — {1} или меньше"
number.at_least: "{0} — {1} или больше"
row.equal: "{0} — {1}"
row.unequal: "{0} — не {1}"
row.none_of: "{0} — что угодно, кроме: {1}"
row.less: "{0} стоит в таблице выше, чем {1}"
row.at_most: "{0} стоит в таблице не ниже, чем {1}"
row.greater: "{0} стоит в таблице ниже, чем {1}"
row.at_least: "{0} стоит в таблице не выше, чем {1}"
row.min: "то, что выше в таблице: {0}"
row.max: "то, что ниже в таблице: {0}"
none.equal: "значения «{0}» нет"
none.unequal: "есть значение «{0}»"
range.in: "{0} в пределах {1}"
range.not_in: "{0} вне пределов {1}"
is.so: "{0} {1}"
is.equal: "= {0}"
is.unequal: "≠ {0}"
is.less: "< {0}"
is.at_most: "≤ {0}"
is.greater: "> {0}"
is.at_least: "≥ {0}"

expression.if: "{1}, если {0}; иначе {2}"
expression.part: "{0} ({1})"
expression.yours: "{0} (у вас)"
expression.yours_alone: "{0}"
expression.by_row: "{0} ({1})"
expression.of_row: "{0} в строке «{1}»"
expression.cell: "{0} (таблица «{1}»: {2})"
expression.lookup: "строка таблицы «{0}» ({1})"
expression.table_roll: "бросок по таблице «{0}»"
expression.where: "{0}, где {1}"
expression.roll: "бросок «{0}»"
expression.faces: "кости броска {0}"
expression.draw: "наугад один элемент: {0}"
expression.deal: "наугад {1} шт. без возврата: {0}"
expression.deal_rolled: "броски по таблице «{0}», пока разных результатов не станет {1}"
expression.deal_counted: "наугад без возврата (штук: {1}): {0}"
expression.pick: "по значению {0} ({1})"
expression.named: "{0}: {1}"
expression.roll_again: "ещё один бросок «{0}»"
expression.rolls_added: "сумма отдельных бросков «{0}» (бросков: {1})"
expression.table_roll_again: "ещё один бросок по таблице «{0}»"
each.item: "«{0}» из списка «{1}»"
each.made: "{0} для каждого значения {1}"
each.those: "те значения списка «{0}», что {1}"
each.kept: "каждое значение {0}"
each.count: "число значений {0}"
each.count_those: "сколько значений в списке «{0}» {1}"
each.any: "хотя бы для одного значения {0} верно: {1}"
each.all: "для каждого значения {0} верно: {1}"
each.none: "ни для одного значения {0} не верно: {1}"
each.any_is: "в списке «{0}» есть значение {1}"
each.all_is: "в списке «{0}» все значения {1}"
each.none_is: "в списке «{0}» нет значений {1}"
each.numbers: "числа {0} … {1}"
call.as: "{0} — {1}"
call.added: "{0} плюс {1}"
call.and: "{0}, {1}"
call.for: "{0} ({1})"
call.is: "{0} = {1}"
call.where: "{0}, где {1}"
call.for_whom: "кто: {0}"
dice.counted: "{1} (костей: {0})"
dice.sided: "к({0})"
dice.exploding: "{0} (взрывной)"
dice.highest: "{0} (лучшие: {1})"
dice.lowest: "{0} (худшие: {1})"
dice.drop_lowest: "{0} (отбросить худшие: {1})"
dice.drop_highest: "{0} (отбросить лучшие: {1})"
dice.reroll: "{0} ({1} — один переброс)"
dice.reroll_again: "{0} ({1} — переброс каждый раз)"
dice.adding: "{0} ({1} — ещё одна кость)"
dice.least: "{0} (каждая кость не меньше {1})"
dice.most: "{0} (каждая кость не больше {1})"
face.equal: "{0}"
face.less: "меньше {0}"
face.at_most: "{0} и меньше"
face.greater: "больше {0}"
face.at_least: "{0} и больше"
face.top: высшая грань

idiom.resulting: "{0} (из результата)"
idiom.result: "результат"
idiom.results: "результаты"
idiom.nth_result: "{0} результат"
idiom.total: "сумма броска"
idiom.dice: "выпавшие кости"
idiom.entry: "эта строка"
idiom.number: "Номер"
idiom.ordinals: "первый второй третий четвёртый пятый шестой седьмой восьмой девятый десятый"
idiom.nth: "{1} элемент списка «{0}»"
idiom.last: "последний элемент списка «{0}»"
idiom.picked: "{0} (номер по броску {1})"
idiom.alike: "{1} и {2} элементы списка «{0}» равны"
idiom.unlike: "{1} и {2} элементы списка «{0}» не равны"
idiom.place_of: "первый номер значения «{1}» в списке «{0}»"
idiom.without_place: "{0} без элемента № {1}"
idiom.or_else: "{0} (если нет — {1})"
idiom.difference: "разница между значениями «{0}» и «{1}»"
idiom.multiple: "{0} делится на {1}"
idiom.no_multiple: "{0} не делится на {1}"
idiom.equals: "{0} = {1}"
idiom.differs: "{0} ≠ {1}"
idiom.both_or_neither: "верны оба условия или ни одно: {0} и {1}"
idiom.just_one: "верно ровно одно из двух: {0} или {1}"
idiom.empty: "список «{0}» пуст"
idiom.not_empty: "список «{0}» не пуст"
idiom.toward: "{0} на одну ступень ближе к строке «{1}»"
idiom.toward_by: "{0} ближе к строке «{1}» (ступеней: {2})"
idiom.becomes: "{0} ({1} → {2})"
idiom.closer: "{0} ближе к строке «{2}», чем {1}"
idiom.closest: "то, что ближе к строке «{1}»: {0}"
idiom.those: "те из списка «{0}», {1}"
idiom.whose: "у которых {0}"
idiom.that: "которые {0}"
idiom.counted: "сколько в списке «{0}» таких, {1}"
idiom.some: "в списке «{0}» есть такие, {1}"
idiom.none: "в списке «{0}» нет таких, {1}"
idiom.total_of: "сумма значений «{0}» ({1})"
idiom.highest_of: "наибольшее значение «{0}» ({1})"
idiom.lowest_of: "наименьшее значение «{0}» ({1})"
idiom.of_each: "все значения «{0}» ({1})"
idiom.for_each: "{0} для каждого из списка «{1}»"
idiom.roll_each: "по одному броску на каждое из списка «{0}»"
idiom.rolls: "отдельные броски «{0}» (бросков: {1})"
idiom.yes: "ответ — да"
idiom.no: "ответ — нет"
idiom.find: "{0}. Результат — {1}"
idiom.take_as: "{0}. {2} — это «{1}» из результата"
idiom.keep: "возьмите из результата: {0}"
idiom.change: "{0} = {1}"
idiom.becomes_now: "{0} — теперь {1}"
idiom.clear: "сотрите значение «{0}»"
idiom.remove: "уберите из списка «{0}»: {1}"
idiom.put: "добавьте в список «{0}»: {1}"
idiom.multiply: "умножьте значение «{0}» на {1}"
idiom.divide: "разделите значение «{0}» на {1}"
idiom.to_least: "{0} (итог — не меньше, чем {1})"
idiom.to_most: "{0} (итог — не больше, чем {1})"
idiom.roll: "бросьте {0}"
idiom.roll_on: "бросьте по таблице «{0}»"
idiom.roll_and_look: "бросьте {1} по таблице «{0}»"
idiom.look_up: "найдите в таблице «{0}»: {1}"
idiom.each_time: "{0} — по разу для каждого значения {1}"
idiom.times: "{0} (число повторов: {1})"
idiom.in_turn: "{0} по порядку"
idiom.with: "{0}: {1}"
idiom.with_lines: "{0}, взяв"
idiom.make_up: "заполните запись «{0}»"
idiom.otherwise_if: "иначе, если {0}"
idiom.stays: "{0} — не меньше, чем {1}"
idiom.stays_under: "{0} — не больше, чем {1}"
idiom.assume: "если не сказано иное, {0}"
idiom.starts: "{0}: вначале {1}"
idiom.as_above: "{0} — как выше"
idiom.roll_for: "{0}: бросьте {1}"
idiom.faces: "{0}: бросьте {1}, не складывая кости"
idiom.faces_in_order: "{0}: бросьте {1} и разложите кости от большей к меньшей"
idiom.draw: "{0}: вытяните наугад один элемент ({1})"
idiom.deal: "{0}: вытяните наугад {2} шт. без возврата ({1})"
idiom.deal_rolled: "{0}: бросайте по таблице «{1}», пока разных результатов не станет {2}"
idiom.entry_at: "{0} (№ {1})"
idiom.between: "{0} (итог — в пределах {1} … {2})"
idiom.how_many: "в списке «{0}» значений {2}: {1}"
idiom.once_each: "бросьте {0} по разу на каждое из списка «{1}»"
idiom.roll_all: "бросьте каждое из списка «{0}»"
idiom.goes_on: "это не последний повтор"
idiom.ends: "это последний повтор"
idiom.unchanged: "пока шаги не скажут иного, {0}"
idiom.look_up_for: "{2}: найдите в таблице «{0}» строку для значения {1}"
idiom.for_roll: "{0}: бросьте {1}"
idiom.roll_on_list: "бросьте {1} и возьмите элемент с таким номером из списка «{0}»"
idiom.throw: "бросок"
idiom.swap: "поменяйте местами: {0} и {1}"
idiom.replace: "«{1}» целиком становится списком «{0}» и после этого пуст"
idiom.break: "больше не повторяйте"
idiom.write: "впишите в свой лист: {0}"
idiom.write_for: "впишите в лист ({1}): {0}"
idiom.take_highest: "возьмите наибольшее значение"
idiom.take_lowest: "возьмите наименьшее значение"
idiom.taken_as: "{0} — это {1}"
idiom.roll_with_sum: "бросьте по таблице «{0}», сложив"
idiom.at_most: "{0} (не больше, чем {1})"
idiom.at_least: "{0} (не меньше, чем {1})"
idiom.plus_if: "{0}, плюс {1}, если {2}"
idiom.minus_if: "{0}, минус {1}, если {2}"
idiom.given: "задано значение «{0}»"
idiom.not_given: "значение «{0}» не задано"
idiom.or_later: "{0} — {1} или ниже по таблице"
idiom.or_earlier: "{0} — {1} или выше по таблице"
idiom.last_listed: "{0} (самые нижние в таблице «{2}»: {1})"
idiom.first_listed: "{0} (самые верхние в таблице «{2}»: {1})"
idiom.then_needs: "если {0}, то допустимо, только если {1}"
idiom.its_problems: "отметьте найденные там нарушения"
idiom.no_problems: "{0} не находит нарушений"
idiom.only_here: "значение «{0}» меняется только внутри этого правила"
idiom.fill_in: "заполните «{0}»"
idiom.each_on: "{0} (по таблице «{1}» записываются: {2})"
idiom.see: "{0} (см. {1})"
idiom.when_applied: "В правиле «{0}», когда там применяются эффекты ({1}):"
idiom.different: "{0} (без повторов; выполняйте по порядку)"
idiom.decides: "от результата зависит: {0}"
idiom.until: "{0}, пока не станет верно: {1}"
idiom.keep_highest: "оставьте наибольшие (штук: {0})"
idiom.keep_lowest: "оставьте наименьшие (штук: {0})"
idiom.count_those: "сосчитайте те, что {0}"
idiom.add_up: "сложите значения «{0}»"
idiom.keep_changes: "сохраните изменения: {0}"
idiom.many_rolls: "отдельные броски «{0}» (бросков: {1})"
idiom.goes_by: "{2}: найдите в таблице «{0}» строку для значения {1}"
idiom.check: "проверьте, что {0}"
idiom.drawn: "вытянутое значение"
idiom.draw_one: "вытяните наугад один элемент ({0})"
idiom.stock: "соберите список «{0}» заново: каждого значения «{1}» столько, сколько {2}"
idiom.roll_formula: "сделайте бросок: {0}"
idiom.stop_all: "на этом всё правило заканчивается"
idiom.up_to_first: "{0} (остановитесь, как только {1})"
idiom.rolled_anew: "{0} (бросайте заново перед каждым разом)"
idiom.cannot: "{0} или недоступно"
idiom.that_roll: "этот бросок"
idiom.used_in: "применяется в правилах: {0}"
idiom.raise_to: "{0}: поднимите до значения «{1}», если оно выше"
idiom.lower_to: "{0}: снизьте до значения «{1}», если оно ниже"
idiom.follow: "примените эффекты: {0}"
idiom.total_over: "{0}, в сумме по списку «{1}»"
idiom.break_to: "перейдите к шагу {0}"
idiom.numbers_on: "{0} (все числа записываются по таблице «{1}»)"
idiom.then_check: "если {0}, проверьте, что {1}"
idiom.either_way: "{0} в любую сторону"
idiom.different_ones: "количество разных: {0}"
idiom.this_needs: "это допустимо, только если {0}"
idiom.tick: "поставьте отметку «{0}»"
idiom.untick: "снимите отметку «{0}»"

told.rolled: "{0} на {1}"
told.because: "{0}, так как {1}"
told.since: "Так как {0}:"
told.chosen: по выбору
told.options: Выбрано
told.no_more_rounds: Повторы окончены
told.position: "№ {0}"
told.missing: "нет в «{0}»"
told.changed: "{0} → {1}"
told.unchanged: без изменений
told.exploding: "{0} со взрывом"
told.highest: "{0}, лучшие: {1}"
told.lowest: "{0}, худшие: {1}"
told.drop_lowest: "{0}, без худших: {1}"
told.drop_highest: "{0}, без лучших: {1}"
told.reroll: "{0}, один переброс при {1}"
told.reroll_again: "{0}, переброс каждый раз при {1}"
told.adding: "{0}, ещё одна кость при {1}"
told.least: "{0}, каждая не меньше {1}"
told.most: "{0}, каждая не больше {1}"
told.drawn: "{0} наугад ({1})"
told.count_equal: "{0}: сколько из них = {1}"
told.count_less: "{0}: сколько из них < {1}"
told.count_at_most: "{0}: сколько из них ≤ {1}"
told.count_greater: "{0}: сколько из них > {1}"
told.count_at_least: "{0}: сколько из них ≥ {1}"
told.count_found: "по одному за каждое: {0}"
told.each: "по порядку: {0}"
told.in_range: "{0} в пределах {1} … {2}"
told.not_in_range: "{0} вне пределов {1} … {2}"
message.required: "{0}: нужно, чтобы выполнялось условие: {1}."
input.wrong: "«{0}» — здесь ожидается {1}, а не {2}."
input.int: целое число
input.number: число
input.between: "{0} от {1} до {2}"
input.at_least: "{0} не меньше {1}"
input.at_most: "{0} не больше {1}"
input.bool: «да» или «нет»
input.text: текст
input.dice: запись броска вроде 2к6+1
input.row: "одно из значений ({0})"
input.list: список
input.map: "набор значений по названиям ({0})"
input.record: "набор значений по названиям ({0})"
input.missing: "Не задано значение «{0}»."
input.twice: "Значение «{0}» задано дважды."
input.unknown: "Здесь нет значения {0}. Есть: {1}."
input.too_long: "В списке «{0}» может быть не больше {1} значений."
input.face: "Кость № {0}"
input.too_few: "Не хватает костей: задано {0}, нужна ещё одна, от {1} до {2}."
input.several: "список из этих значений ({1}), числом {0}"
input.too_many_answers: "Лишние ответы: задано {0}, а нужно {1}."
input.too_many: "Лишние кости: задано {0}, а нужно {1}."
input.suggest: "Может быть, {0}?"
name.problems: Нарушения
name.result: Результат
name.name: Название
name.text: Примечания
name.die: "Кость"
name.item: "Элемент"
name.you: вы
name.by_rule: "{0} (по правилу)"
name.quoted: "«{0}»"
name.condition: "«{0}»"
name.in_order: "По порядку: {0}"
odds.mean: "Среднее: {0}"
odds.mean_heading: Среднее
odds.median: Медиана
odds.spread: "Медиана: {0}. Процентили: {1}"
odds.chance: Шанс
odds.at_least: "{0}, не меньше"
odds.refused_share: Отказы
odds.sampled: "Вызовов: {0}. Отказов: {1}. Шансы даны среди остальных, с интервалами 95%."
odds.sampled_given: "Вызовов: {0}. Отказов: {1}. Шансы даны среди тех, где условие выполнено, с интервалами 95%."
odds.given: "При условии: {0}"
odds.given_chance: "Шанс этого: {0}"
odds.given_share: Шанс условия
odds.never_held: Условие не выполняется.
odds.others: "прочие ({0})"
odds.up_to: "до {0}"
odds.cut_short: "{0}: у цикла `for: {1}` кончились раунды, хотя условие `while` ещё выполнялось. Доля таких случаев: {2}."
odds.cut_short_at: "{0}: цикл `for: {1}` оборван после раунда {3}, хотя условие `while` ещё выполнялось. Доля таких случаев: {2}."
odds.unresolved: "Шанс, что кости взорвутся дальше, чем учтено: {0}."

best.heading: "Лучшая игра"
best.for: "Лучшая игра, цель — {0}"
best.aim: "Лучшая игра, цель — {0}: {1}."
best.habits: "По привычкам: {0}."
best.no_habits: "Не у каждого выбора есть привычка для сравнения."
best.habits_refused: "По привычкам вызов может быть отклонён."
best.habits_too_large: "Шансы по привычкам слишком велики по объёму для сравнения."
best.no_choice: "Ни один выбор игрока на это не влияет. Выбор с `who` идёт по привычке."
best.when: "{0}, если {1}"
best.always: "{0}: всегда"
best.never: "{0}: никогда"
best.yes: "{0}, если верно хотя бы одно:"
best.otherwise: "иначе {0}"
best.as_habit: "(Привычка даёт то же самое.)"
best.is: "{0} = {1}"
best.is_not: "{0} ≠ {1}"
best.or_more: "{0} не меньше {1}"
best.or_less: "{0} не больше {1}"
best.either: "{0} = {1} или {2}"
best.between: "{0} от {1} до {2}"
best.below: "{0} < {1}"
best.at_least: "{0} ≥ {1}"
best.round: "номер круга"
best.roll: "бросок"
best.count: "число элементов ({0})"
best.sum: "сумма ({0})"
best.highest: "наибольшее ({0})"
best.lowest: "наименьшее ({0})"
best.alike: "число одинаковых ({0})"
best.different: "число разных значений ({0})"
best.take_all: "всё"
best.take_alike: "самую большую группу одинаковых"
best.take_different: "по одному каждого значения"
best.take_from: "всё, что не меньше {0}"
best.take_up_to: "всё, что не больше {0}"
best.take_highest: "наибольшие: {0}"
best.take_lowest: "наименьшие: {0}"
best.top: "наибольшее из предложенного"
best.bottom: "наименьшее из предложенного"
best.covers: "(Это лучший ответ в {0} случаев. Все случаи даёт --json.)"
best.least: "наименьшее число ответов"
best.most: "наибольшее число ответов"
best.how_many: "число ответов"
best.is_offered: "доступно «{0}»"
best.not_offered: "недоступно «{0}»"
best.unnamed: "ранее найденное значение"
best.mostly: "чаще всего {0}"
best.no_rule: "(Для прочих случаев короткого правила нет. Все случаи даёт --json.)"
best.no_rule_at_all: "(Короткого правила нет. Все случаи даёт --json.)"
best.so_far: "набранная сумма"
best.more: "(Не показано выборов: {0}. Все случаи даёт --json.)"
best.result: "результат"
best.offered: "предложенное"
best.habits_heading: "По привычкам"

rule.needs: "Нужно:"
rule.gives: "Получаем:"
rule.default: "{0} (если не сказано иное — {1})"
rule.whether: "{0}?"
rule.optional: "{0} (если есть)"
rule.defaults: "Если не сказано иное: {0}"
rule.to_begin: "Вначале: {0}"
rule.value_of: "{0} — {1}"
rule.measured: "{0}: единица — {1}"
rule.constant: "{0} — {1}"
rule.source: "Источник."
rule.ruling: Трактовка.
rule.gap: "На усмотрение мастера."
rule.provisional: Временные значения.
rule.house: Домашнее правило.
rule.key: Бросок
rule.you: "Вы здесь — {0}"
form.if_blank: "если пусто — {0}"
form.at_least: "Значение {0} не опускается ниже, чем {1}"
form.at_least_plural: "Значения {0} не опускаются ниже, чем {1}"
form.at_most: "Значение {0} не поднимается выше, чем {1}"
form.at_most_plural: "Значения {0} не поднимаются выше, чем {1}"
form.within: "Значение {0} не опускается ниже, чем {1}, и не поднимается выше, чем {2}"
form.within_plural: "Значения {0} не опускаются ниже, чем {1}, и не поднимаются выше, чем {2}"
form.reaches: "значение {0} доходит до предела ({1})"
form.reaches_plural: "значение {0} доходит до предела ({1})"
form.when: "Признак {0} действует, когда {1}"
form.value: "Значение {0} — это {1}"
form.value_plural: "Значение {0} — это {1}"
form.tracks: "Эти значения при изменении останавливаются на своей границе: {0}"
sheet.notes: "Заметки"
sheet.derived: "Производные"
sheet.now: "сейчас"
sheet.more: "больше"
sheet.less: "меньше"
sheet.min: "мин."
sheet.max: "макс."
sheet.page: "Лист — на странице {0}."
sheet.start: "Закрашенная клетка и бледная запись — начальные значения."
sheet.details: "Сведения"
sheet.see: "см. {0}"
mark.provisional: "Есть временные значения: см. «{0}»."
mark.house: "Изменено или добавлено: см. «{0}»."
mark.ruling: "Есть трактовка, или что-то решает мастер: см. «{0}»."
mark.source: "Источник указан в разделе «{0}»."
holds.int: целое число
holds.number: число
holds.bool: да или нет
holds.text: текст
holds.dice: кости
holds.list: "список: {0}"
holds.map: "по строкам таблицы «{0}»: {1}"
holds.between: "от {0} до {1}"
holds.at_least: "{0} или больше"
holds.at_most: "{0} или меньше"

step.set: "{0} = {1}"
step.is: "{0}: {1}"
step.holds: "{0}: да, если {1}"
step.raise: "К значению «{0}» прибавляется {1}"
step.lower: "Из значения «{0}» вычитается {1}"
step.cap: "{0} — теперь не больше, чем {1}"
step.floor: "{0} — теперь не меньше, чем {1}"
step.multiply_dice: "{0}: число костей умножается на {1}"
step.reroll: "{0}: при броске каждая кость не выше {1} один раз перебрасывается"
step.roll: "{0}: бросьте {1}"
step.table: "{0}: бросьте по таблице «{1}»"
step.draw: "{0}: вытяните наугад один элемент ({1})"
step.deal_rolled: "{0}: бросайте по таблице «{1}», пока разных результатов не станет {2}"
step.deal: "{0}: вытяните наугад {2} шт. без возврата ({1})"
step.call: "Примените правило «{0}»"
step.call_with: "Примените правило «{0}», взяв: {1}"
step.work_out: "Сделайте расчёт «{0}»"
step.work_out_with: "Сделайте расчёт «{0}», взяв: {1}"
step.take: "{0}; возьмите оттуда значение «{1}»"
step.faces: "{0}: бросьте {1}, не складывая кости"
step.faces_in_order: "{0}: бросьте {1} и разложите кости от большей к меньшей"
step.times_at_most: "Повторяйте (повторов не больше {0})"
step.repeat_at_most: "Повторяйте (повторов не больше, чем {0})"
step.if: "Если {0}:"
step.otherwise: "Иначе:"
step.in_unit: "{0} ({1})"
step.by_line: "{0} — по первой подходящей строке:"
step.all_of: "выполнены все условия:"
step.any_of: "выполнено хотя бы одно условие:"
step.sum: "{0} — сумма:"
step.minus: "минус {0}"
step.only_if: "{0}, если {1}"
step.times: "Повторите (число повторов: {0})"
step.first_line: "Возьмите первую подходящую строку:"
step.each: "Для каждого значения «{0}» из списка «{1}»"
step.count: "Для каждого значения «{0}» в пределах {1}"
step.repeat: "Повторите (число повторов: {0})"
step.while: "{0}, пока {1}"
step.require: "Допустимо, только если {0}"
step.flag: "Отметьте нарушение, если {0}"
step.stop: На этом всё.
step.by: "Дальше — по значению «{0}»:"
step.effects: "Примените эффекты: {0}"
step.effects_named: "{1} — примените эффекты для этого шага: {0}"
step.problem_unsaid: "отметьте нарушение, если это так: {0}"
choice.may: "По желанию: {0}"
choice.may_other: "По желанию (кто решает: {0}): {1}"
choice.ask: "Решите: {0}"
choice.ask_other: "Кто решает: {0}. {1}"
choice.taken: "Если выбрано:"
choice.declined: "Если не выбрано:"
choice.taken_other: "Если выбрано:"
choice.declined_other: "Если не выбрано:"
choice.choose: "выберите {0}"
choice.other_chooses: "выберите {1} (кто решает: {0})"
choice.others_choose: "выберите {1} (кто решает: {0})"
choice.counts: одно два три четыре пять шесть семь восемь девять десять
choice.limits: одного двух трёх четырёх пяти шести семи восьми девяти десяти
choice.as_many: "столько, сколько {0}"
choice.up_to: "не больше {0}"
choice.up_to_value: "не больше, чем {0}"
choice.between: "от {0} до {1}"
choice.at_least: "от {0}"
choice.any: сколько угодно
choice.number: "число в пределах {0}"
choice.from: "{0} из списка «{1}»"
choice.usual: Обычно выбирают это
choice.unusual: Обычно этого не выбирают
choice.usual_if: "Обычно выбирают, если {0}"
choice.usual_value: "Обычно: {0}"
effect.in: "В правиле «{0}»:"
effect.at: "В правиле «{0}», шаг «{1}»:"
outcome.if: Если
outcome.otherwise: Иначе
outcome.same: без изменений

grid.chance: "Шанс: {0}"
grid.mean: "В среднем: {0}"
grid.corner: "{0} ↓ {1} →"
grid.unit: "Единица измерения: {0}"
grid.refused: "× Нельзя."
example.title: Пример.
example.named: "Пример: {0}."
example.dice: "на костях {0}"
example.given: "Дано: {0}"
example.shows: "на костях {0}"
example.chosen: "Выбрано: {0}"
example.other_chose: "Выбрано: {1} (кто решает: {0})"
example.others_chose: "Выбрано: {1} (кто решает: {0})"
example.chosen_as: "{0} ({1})"
example.answered: "ответы: {0}"
example.then: "{0}, затем {1}"
example.roll_for: "{0} ({1})"
example.result: "итог: {0}"
example.gives: "{0} → {1}"
example.chance: "шанс «{0}» — {1}"
example.refused: нельзя
example.other_answers: нужны другие кости, ответы или данные
example.other_dice: нужны другие кости или данные
example.and: "{0}, {1}"
example.with: "Дано: {0}; {1}"
example.has: "{0}: {1}"
example.who_with: "{0} ({1})"
example.who_rolls: "{0} выбрасывает {1}"
example.who_draws: "{0} вытягивает: {1}"
example.roll_is: "выпадает {0}"
example.rolls_are: "выпадает {0}"
example.draw_is: "вытянуто: {0}"
example.is: "{0} — {1}"
example.whose: "{0}: {1}"
example.goes: "{0} {1} → {2}"
example.goes_plural: "{0} {1} → {2}"
example.unchanged: "{0} — без изменений"
example.gains: "{0} + {1}"
example.gains_plural: "{0} + {1}"
example.loses: "{0} − {1}"
example.loses_plural: "{0} − {1}"
example.swaps: "{0} − {1}, + {2}"
example.swaps_plural: "{0} − {1}, + {2}"
example.now: "{0}: теперь «{1}»"
example.no_more: "{0}: больше не «{1}»"
example.still: "{0}: по-прежнему «{1}»"
example.not: "{0}: не «{1}»"
example.forbidden: "так нельзя: {0}"
example.same: "{0} — по-прежнему {1}"
example.denied: "не «{0}»"
example.chance_that: "шанс «{0}» — {1}"
example.that_is: "итог: {0}"
example.chance_of: "шанс «{0}» — {1}"
example.chooses_to: "{0}: {1} — да"
example.chooses_not_to: "{0}: {1} — нет"
example.someone: "игрок"

page.contents: Содержание
page.rules: Правила
page.screen: Ширма мастера
page.glossary: Словарь терминов
page.rulings: Трактовки и пробелы
page.changes: Домашние правила
page.version: "Версия {0}"
page.extends: "Основа этих правил — «{0}». Отличия собраны в разделе «{1}»."
page.builds_on: "Основа этих правил: {0}."
page.nothing: Здесь пока пусто.
page.filter: Найти правило
page.index: Указатель
page.matches: "Найдено: {0}"
page.skip: Перейти к правилам
page.only_screen: Печатать только ширму
page.scrolls: "Таблица прокручивается вбок →"
live.try: "Попробовать"
live.roll: "Бросить"
live.faces_thrown: "Выпавшее, если бросали"
live.faces: "Кости"
live.reset: "Сбросить"
live.odds: "Точные шансы"
live.working: "Шансы вычисляются…"
live.too_large: "Исходов слишком много, чтобы вычислить шансы точно."
live.copy: "Копировать"
live.copied: "Скопировано"
live.format: "Формат копии"
live.plain_text: "Простой текст"
live.add: "Добавить"
live.remove: "Убрать"
live.log: "Журнал бросков"
live.no_rolls: "Бросков пока не было."
live.clear: "Очистить"
live.close: "Закрыть"
live.choose: "Выбрать"
live.no_habit: "Шансы не посчитать: они зависят от выбора, а обычный ответ в правилах не задан."
screen.provisional: "Часть значений условна и может расходиться с самой игрой."
screen.house: Изменено или добавлено домашними правилами.
page.no_match: Подходящих правил нет.
rulings.provisional: Временные значения
rulings.rests: "От них зависят: {0}."
rulings.others: "{0} и другие правила (ещё {1})"
rulings.rulings: Трактовки
rulings.gaps: "На усмотрение мастера"
rulings.sources: "Источники"
changes.intro: "Основа — «{0}». Здесь собрано всё, что в ней меняют правила «{1}»."
changes.none: Отличий нет.
changes.unprinted: Меняется та часть правила, которая не печатается.
changes.added: Новое правило.
changes.removed: Это правило отменено.
changes.why: Зачем.
changes.by: "Чьё изменение: {0}."
changes.before: Было
changes.now: Стало
changes.put_in: Добавлено
changes.taken_out: Убрано
changes.new_inputs: "Теперь учитывается и:"
changes.new_outputs: "Теперь определяется и:"
changes.what: Что
changes.reaches: "Затрагивает также: {0}."
changes.odds: Как меняются шансы
changes.examples: Примеры с новым итогом
changes.moved: "{0} → {1}"
changes.case: Случай
changes.general: Общее
changes.part.term: "Термин «{0}»"
changes.part.chapter: "Глава {0}"
changes.part.phrase: "Фраза {0}"
changes.part.removal: "Отменённое правило {0}"
changes.part.step: Шаг
changes.part.instruction: Шаг для мастера
changes.part.require: Условие для всех строк
changes.part.example: Пример
changes.part.grid: Сводная таблица
changes.part.result: "Результат при {0}"
changes.order_of.input: Порядок исходных данных
changes.order_of.output: Порядок результатов
changes.order_of.column: Порядок столбцов
changes.order_of.field: Порядок полей
changes.order_of.row: Порядок строк
changes.order_of.chapter: Порядок глав
changes.order_of.require: Порядок условий
changes.order_of.example: Порядок примеров
changes.order_of.grid: Порядок сводных таблиц
changes.key.id: Идентификатор
changes.key.name: Название
changes.key.title: Заглавие
changes.key.text: Текст
changes.key.say: Формулировка
changes.key.may: Что можно сделать
changes.key.who: Кто решает
changes.key.option: Название варианта
changes.key.source: Источник
changes.key.ruling: Трактовка
changes.key.provisional: Почему это временно
changes.key.gap: "На усмотрение мастера"
changes.key.why: Причина
changes.key.hidden: Скрыто
changes.key.screen: На ширме мастера
changes.key.chapter: Глава
changes.key.abbreviation: Сокращение
changes.key.negative: Противоположность
changes.key.type: Вид значения
changes.key.unit: Единица
changes.key.signed: Пишется со знаком
changes.key.min: Не меньше
changes.key.max: Не больше
changes.key.default: Если не указано
changes.key.shared: Общее с правилами, которые опираются на это
changes.key.by_name: Задаётся только по имени
changes.key.track: Останавливается на границах
changes.key.distinct: Без повторов
changes.key.character: Персонаж
changes.key.updates: Что изменяет
changes.key.reads: Формулировка в других правилах
changes.key.effects: Эффекты
changes.key.formula: Считается по формуле
changes.key.range: Диапазон
changes.key.weights: Вес задаёт столбец
changes.key.layout: Вид при печати
changes.layout.table: таблица
changes.layout.entries: отдельные статьи
changes.key.version: Версия
changes.key.credits: Авторы и источники
changes.key.languages: Языки
changes.key.rounding: Округление
changes.key.is_supplement: Дополнение
changes.key.looks: Оформление книги
changes.key.extends: Основа
changes.rounding.nearest: до ближайшего
changes.rounding.down: вниз
changes.rounding.up: вверх
changes.off_screen: "Не на ширме мастера"

# These are not printed. They stay so that a ruleset which translates them still builds.
expression.same: "прочее без изменений: {0}"
expression.each: "{0} для каждого значения «{1}» из списка «{2}»"
expression.each_kept: "каждое значение «{0}» из списка «{1}»"
told.round: "{0}: {1}"
told.unmet: "Ни одно условие не выполнено: {0}"
told.ends: "Повторы окончены, так как {0}"
told.why_rolled: "Нужен бросок"
told.sets: "{0} → {1}"
rule.starts: "{0} (вначале {1})"
rule.see: "См. «{0}»."
rule.field: Графа
rule.holds: Значение
rule.usually: По умолчанию
step.unless: "{0}: нет, если {1}; иначе да"
step.if_not: "Если «{0}» — нет:"
outcome.then: То
changes.order: Изменился порядок.
changes.labels: Изменены некоторые подписи.
step.when: "{0}:"
step.on: "{0}:"
example.rolls: "Выпало {0}"
example.draws: "Вытянуто: {0}"
