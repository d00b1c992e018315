# The compiler's own wording. A ruleset may give any of these keys for another language, under `phrases`.
# {0}, {1} and {2} are filled in; {is} is `verb.is` or `verb.are`, by `verb.plural_endings` of what comes first.

style.decimal: "."
style.die: d
style.yes: "yes"
style.no: "no"
style.none: none
style.dice: dice
style.language: English
verb.is: is
verb.are: are
verb.plural_endings: s you
verb.singular_endings: ss us ics
list.and: "{0} and {1}"
list.or: "{0} or {1}"
list.empty: nothing
list.only: "just {0}"

op.add: "{0} + {1}"
op.subtract: "{0} − {1}"
op.multiply: "{0} × {1}"
op.divide: "{0} ÷ {1}"
op.modulo: "the remainder of {0} ÷ {1}"
op.negate: "−{0}"
op.abs: "{0}, without its sign"
op.min: "the lowest of {0}"
op.max: "the highest of {0}"
two.min: "the lower of {0}"
two.max: "the higher of {0}"
number.capped: "{0}, but at most {1}"
number.floored: "{0}, but at least {1}"
op.capped: "{0}, but at most {1}"
op.floored: "{0}, but at least {1}"
op.clamp: "{0}, but at least {1} and at most {2}"
op.round: "{0}, rounded"
op.floor: "{0}, rounded down"
op.ceil: "{0}, rounded up"
op.trunc: "{0}, dropping any fraction"
op.round_to: "{0}, rounded to the nearest {1}"
op.floor_to: "{0}, rounded down to a multiple of {1}"
op.ceil_to: "{0}, rounded up to a multiple of {1}"
op.trunc_to: "{0}, rounded toward zero to a multiple of {1}"
op.dice_add: "{0} + {1}"
op.dice_subtract: "{0} − {1}"
op.dice_multiply: "{0} × {1}"
op.multiply_dice: "{0} with {1} times as many dice"
op.reroll: "{0} with each die of {1} or less rerolled once"
op.least: "the least that {0} can give"
op.most: "the most that {0} can give"
op.average: "the average of {0}"
op.shift: "{0} moved {1} down its table"
op.shift_back: "{0} moved {1} up its table"
op.range: "{0} to {1}"
op.item: "entry number {1} of {0}"
op.entry: "{0} for {1}"
op.get: "{0} for {1} (or else {2})"
op.count: "the number of {0}"
op.join: "{0} together with {1}"
op.without: "{0} less {1}"
op.map: "{0}"
op.sum: "the sum of {0}"
op.min_of: "the lowest of {0}"
op.max_of: "the highest of {0}"
op.any: "any of {0} holds"
op.all: "all of {0} hold"
op.unique: "{0} without repeats"
op.highest: "the highest {1} of {0}"
op.lowest: "the lowest {1} of {0}"
op.equal: "{0} {is} {1}"
op.unequal: "{0} {is} not {1}"
op.less: "{0} {is} less than {1}"
op.at_most: "{0} {is} at most {1}"
op.greater: "{0} {is} more than {1}"
op.at_least: "{0} {is} at least {1}"
op.in: "{0} {is} among {1}"
op.not_in: "{0} {is} not among {1}"
op.and: "{0} and {1}"
op.or: "{0} or {1}"
op.not: "not {0}"
number.at_most: "{0} {is} {1} or less"
number.at_least: "{0} {is} {1} or more"
row.equal: "{0} {is} {1}"
row.unequal: "{0} {is} not {1}"
row.none_of: "{0} {is} other than {1}"
row.less: "{0} {is} listed before {1}"
row.at_most: "{0} {is} listed no later than {1}"
row.greater: "{0} {is} listed after {1}"
row.at_least: "{0} {is} listed no earlier than {1}"
row.min: "the earliest in their table of {0}"
row.max: "the latest in their table of {0}"
none.equal: "there {is} no {0}"
none.unequal: "{0} {is} given"
range.in: "{0} {is} from {1}"
range.not_in: "{0} {is} outside {1}"
is.so: "{0} {is} {1}"
is.equal: "exactly {0}"
is.unequal: "other than {0}"
is.less: "less than {0}"
is.at_most: "at most {0}"
is.greater: "more than {0}"
is.at_least: "at least {0}"

expression.if: "{1} if {0}, otherwise {2}"
expression.part: "{1}'s {0}"
expression.yours: "your {0}"
expression.yours_alone: "your {0}"
expression.by_row: "{0} ({1})"
expression.of_row: "{0} for {1}"
expression.cell: "{0} ({1} for {2})"
expression.lookup: "the entry for {1} on {0}"
expression.table_roll: "a roll on {0}"
expression.where: "{0} where {1}"
expression.roll: "a roll of {0}"
expression.faces: "the dice of {0}"
expression.draw: "one at random from {0}"
expression.deal: "{1} drawn at random from {0}"
expression.deal_rolled: "{1} different results rolled on {0}"
expression.deal_counted: "as many as {1} drawn at random from {0}"
expression.pick: "by {0} ({1})"
expression.named: "{0}: {1}"
expression.roll_again: "another roll of {0}"
expression.rolls_added: "{1} separate rolls of {0}, added together"
expression.table_roll_again: "another roll on {0}"
each.item: "{0} in {1}"
each.made: "{0} for each {1}"
each.those: "those of {0} that are {1}"
each.kept: "each {0}"
each.count: "the count of each {0}"
each.count_those: "the number of {0} that are {1}"
each.any: "for some {0}, {1}"
each.all: "for every {0}, {1}"
each.none: "for no {0}, {1}"
each.any_is: "any of {0} is {1}"
each.all_is: "all of {0} are {1}"
each.none_is: "none of {0} is {1}"
each.numbers: "the numbers {0} to {1}"
call.as: "{1} as {0}"
call.added: "{1} added to {0}"
call.and: "{0} and {1}"
call.for: "{0} (for {1})"
call.is: "{0} {is} {1}"
call.where: "{0}, where {1}"
call.for_whom: "for {0}"
dice.counted: "as many {1} as {0}"
dice.sided: "d({0})"
dice.exploding: "{0} (exploding)"
dice.highest: "{0} (keep the highest {1})"
dice.lowest: "{0} (keep the lowest {1})"
dice.drop_lowest: "{0} (drop the lowest {1})"
dice.drop_highest: "{0} (drop the highest {1})"
dice.reroll: "{0} (reroll {1} once)"
dice.reroll_again: "{0} (reroll {1} every time)"
dice.adding: "{0} (each {1} adds a die)"
dice.least: "{0} (each counts as at least {1})"
dice.most: "{0} (each counts as at most {1})"
face.equal: "{0}"
face.less: "under {0}"
face.at_most: "{0} or less"
face.greater: "over {0}"
face.at_least: "{0} or more"
face.top: highest face

idiom.resulting: "the resulting {0}"
idiom.result: "the result"
idiom.results: "the results"
idiom.nth_result: "the {0} result"
idiom.total: "the total"
idiom.dice: "the dice"
idiom.entry: "that entry"
idiom.number: "Number"
idiom.ordinals: "first second third fourth fifth sixth seventh eighth ninth tenth"
idiom.nth: "the {1} of {0}"
idiom.last: "the last of {0}"
idiom.picked: "a roll of {1} on {0}"
idiom.alike: "the {1} and {2} of {0} are equal"
idiom.unlike: "the {1} and {2} of {0} differ"
idiom.place_of: "the place of the first {1} in {0}"
idiom.without_place: "{0} without entry number {1}"
idiom.or_else: "{0} ({1} if none)"
idiom.difference: "the difference between {0} and {1}"
idiom.multiple: "{0} {is} a multiple of {1}"
idiom.no_multiple: "{0} {is} not a multiple of {1}"
idiom.equals: "{0} {is} equal to {1}"
idiom.differs: "{0} {is} not equal to {1}"
idiom.both_or_neither: "both or neither of these hold: {0}, and {1}"
idiom.just_one: "just one of these holds: {0}, or {1}"
idiom.empty: "{0} {is} empty"
idiom.not_empty: "{0} {is} not empty"
idiom.toward: "{0} moved one step toward {1}"
idiom.toward_by: "{0} moved {2} steps toward {1}"
idiom.becomes: "{0} ({1} becomes {2})"
idiom.closer: "{0} {is} closer to {2} than {1} is"
idiom.closest: "whichever of {0} is closest to {1}"
idiom.those: "those of {0} {1}"
idiom.whose: "whose {0}"
idiom.that: "that are {0}"
idiom.counted: "the number of {0} {1}"
idiom.some: "there is any in {0} {1}"
idiom.none: "there is none in {0} {1}"
idiom.total_of: "the total {0} of {1}"
idiom.highest_of: "the highest {0} among {1}"
idiom.lowest_of: "the lowest {0} among {1}"
idiom.of_each: "the {0} of each of {1}"
idiom.for_each: "{0} for each of {1}"
idiom.roll_each: "one roll of each of {0}"
idiom.rolls: "{1} separate rolls of {0}"
idiom.yes: "the answer is yes"
idiom.no: "the answer is no"
idiom.find: "{0}, to get {1}"
idiom.take_as: "{0}, and take its {1} as {2}"
idiom.keep: "keep the resulting {0}"
idiom.change: "set {0} to {1}"
idiom.becomes_now: "{0} {is} now {1}"
idiom.clear: "clear {0}"
idiom.remove: "remove {1} from {0}"
idiom.put: "add {1} to {0}"
idiom.multiply: "multiply {0} by {1}"
idiom.divide: "divide {0} by {1}"
idiom.to_least: "{0}, to a minimum of {1}"
idiom.to_most: "{0}, to a maximum of {1}"
idiom.roll: "roll {0}"
idiom.roll_on: "roll on {0}"
idiom.roll_and_look: "roll {1} on {0}"
idiom.look_up: "look up {1} on {0}"
idiom.each_time: "{0}, once for each {1}"
idiom.times: "{0} {1} times"
idiom.in_turn: "{0} in turn"
idiom.with: "{0} with {1}"
idiom.with_lines: "{0} with"
idiom.make_up: "{0} {is} made up of"
idiom.otherwise_if: "otherwise, if {0}"
idiom.stays: "{0} {is} never less than {1}"
idiom.stays_under: "{0} {is} never more than {1}"
idiom.assume: "unless stated, {0}"
idiom.starts: "{0} starts at {1}"
idiom.as_above: "{0}, as above"
idiom.roll_for: "roll {1} for {0}"
idiom.faces: "roll {1} for {0}, and read each die apart"
idiom.faces_in_order: "roll {1} for {0}, and line them up, highest first"
idiom.draw: "draw {0} at random from {1}"
idiom.deal: "draw {2} at random from {1}, to get {0}"
idiom.deal_rolled: "roll on {1} until you have {2} different results, to get {0}"
idiom.entry_at: "entry ({1}) of {0}"
idiom.between: "{0}, to a minimum of {1} and a maximum of {2}"
idiom.how_many: "{1} of {0} are {2}"
idiom.once_each: "roll {0} once for each of {1}"
idiom.roll_all: "roll each of {0}"
idiom.goes_on: "this is not the last round"
idiom.ends: "this is the last round"
idiom.unchanged: "unless a step changes it, {0}"
idiom.look_up_for: "look up {2} on {0}, by {1}"
idiom.for_roll: "for {0}, roll {1}"
idiom.roll_on_list: "roll {1} on {0}"
idiom.throw: "the roll"
idiom.swap: "swap {0} and {1}"
idiom.replace: "turn {1} into the new {0}"
idiom.break: "stop repeating"
idiom.write: "write {0} on your sheet"
idiom.write_for: "write {0} on the sheet of {1}"
idiom.take_highest: "take the highest"
idiom.take_lowest: "take the lowest"
idiom.taken_as: "{0} as {1}"
idiom.roll_with_sum: "roll on {0} with the sum of"
idiom.at_most: "{0} (at most {1})"
idiom.at_least: "{0} (at least {1})"
idiom.plus_if: "{0}, plus {1} if {2}"
idiom.minus_if: "{0}, minus {1} if {2}"
idiom.given: "{0} {is} given"
idiom.not_given: "{0} {is} not given"
idiom.or_later: "{0} {is} {1} or anything after it"
idiom.or_earlier: "{0} {is} {1} or anything before it"
idiom.last_listed: "the {1} of {0} that are listed last in {2}"
idiom.first_listed: "the {1} of {0} that are listed first in {2}"
idiom.then_needs: "if {0}, this is possible only if {1}"
idiom.its_problems: "note any problems that it finds"
idiom.no_problems: "{0} finds no problems"
idiom.only_here: "afterwards, {0} {is} as it was before"
idiom.fill_in: "fill in {0}"
idiom.each_on: "{0}, with {2} each written as on {1}"
idiom.see: "{0} (see {1})"
idiom.when_applied: "In {0}, when that applies the effects of {1}:"
idiom.different: "{0} different options, to do in the order listed"
idiom.decides: "the result decides {0}"
idiom.until: "{0}, but start no new one once {1}"
idiom.keep_highest: "keep the highest {0}"
idiom.keep_lowest: "keep the lowest {0}"
idiom.count_those: "count those that are {0}"
idiom.add_up: "add up the {0}"
idiom.keep_changes: "keep the changes to {0}"
idiom.many_rolls: "as many separate rolls of {0} as {1}"
idiom.goes_by: "{2} goes by {1} (see {0})"
idiom.check: "check that {0}"
idiom.drawn: "that one"
idiom.draw_one: "pick one of {0} at random"
idiom.stock: "make up {0} anew, with as many of each {1} as {2}"
idiom.roll_formula: "roll for {0}"
idiom.stop_all: "the whole rule ends here"
idiom.up_to_first: "{0} (go no further once {1})"
idiom.rolled_anew: "{0} (roll anew before each time)"
idiom.cannot: "{0}, or cannot"
idiom.that_roll: "that roll"
idiom.used_in: "used in: {0}"
idiom.raise_to: "raise {0} to {1}, if that is higher"
idiom.lower_to: "lower {0} to {1}, if that is lower"
idiom.follow: "do what the entry for {0} says"
idiom.total_over: "{0}, added up over {1}"
idiom.break_to: "go on to step {0}"
idiom.numbers_on: "{0}, with each number written as on {1}"
idiom.then_check: "if {0}, check that {1}"
idiom.either_way: "{0} either way"
idiom.different_ones: "the number of different {0}"
idiom.this_needs: "this is possible only if {0}"
idiom.tick: "mark “{0}”"
idiom.untick: "clear “{0}”"
idiom.habits: "usual choices, where nobody decides: {0}"
idiom.habit_if: "{0} if {1}"
idiom.habit_for: "for {0}, {1}"
idiom.habit_else: "{0}, or else {1}"
idiom.habit_then: "{0}, then {1}"
idiom.habit_first: "the first on offer"
idiom.roll_blanks: "roll on the table that each bracket names:"
idiom.fill_blanks: "write these out, in this order:"

told.rolled: "{0} on {1}"
told.because: "{0}, since {1}"
told.since: "Since {0}:"
told.chosen: chosen
told.options: Chosen
told.no_more_rounds: No more rounds
told.position: "no. {0}"
told.missing: "not in {0}"
told.changed: "{0} → {1}"
told.unchanged: no change
told.exploding: "exploding {0}"
told.highest: "{0} keeping the highest {1}"
told.lowest: "{0} keeping the lowest {1}"
told.drop_lowest: "{0} dropping the lowest {1}"
told.drop_highest: "{0} dropping the highest {1}"
told.reroll: "{0} rerolling {1} once"
told.reroll_again: "{0} always rerolling {1}"
told.adding: "{0} with a die added for each {1}"
told.least: "{0} counting each as at least {1}"
told.most: "{0} counting each as at most {1}"
told.drawn: "{0} drawn from {1}"
told.count_equal: "how many of {0} are {1}"
told.count_less: "how many of {0} are less than {1}"
told.count_at_most: "how many of {0} are at most {1}"
told.count_greater: "how many of {0} are more than {1}"
told.count_at_least: "how many of {0} are at least {1}"
told.count_found: "one for each: {0}"
told.each: "item by item: {0}"
told.in_range: "{0} is from {1} to {2}"
told.not_in_range: "{0} is outside {1} to {2}"
message.required: "{0} is possible only if {1}."
input.wrong: "{0} must be {1}, not {2}."
input.int: a whole number
input.number: a number
input.between: "{0} from {1} to {2}"
input.at_least: "{0} of at least {1}"
input.at_most: "{0} of at most {1}"
input.bool: yes or no
input.text: text
input.dice: dice such as 2d6+1
input.row: "one of these ({0})"
input.list: a list
input.map: "values by name ({0})"
input.record: "values by name ({0})"
input.missing: "{0} must be given."
input.twice: "{0} is given twice."
input.unknown: "There is no {0} here. There is: {1}."
input.too_long: "{0} may have at most {1} items."
input.face: "Die no. {0}"
input.too_few: "too few dice: after the {0} given, a face from {1} to {2} is needed."
input.several: "a list of {0} of these ({1})"
input.too_many_answers: "too many answers: {0} given, and {1} needed."
input.too_many: "too many dice: {0} given, and {1} needed."
input.suggest: "Did you mean {0}?"
name.problems: Problems
name.result: Result
name.name: Name
name.text: Notes
name.die: "Die"
name.item: "Item"
name.you: you
name.by_rule: "{0} (by its rule)"
name.quoted: "“{0}”"
name.condition: "{0}"
name.in_order: "In order: {0}"
odds.mean: "Mean: {0}"
odds.mean_heading: Mean
odds.median: Median
odds.spread: "Median: {0}. Percentiles: {1}"
odds.chance: Chance
odds.at_least: "{0}, at least"
odds.refused_share: Refused
odds.sampled: "Calls: {0}. Refused: {1}. Chances are among the rest, with 95% intervals."
odds.sampled_given: "Calls: {0}. Refused: {1}. Chances are among those that met the condition, with 95% intervals."
odds.given: "Given: {0}"
odds.given_chance: "Chance of that: {0}"
odds.given_share: Condition holds
odds.never_held: The condition is not met.
odds.others: "{0} rarer"
odds.up_to: "up to {0}"
odds.cut_short: "{0}: in {2} of cases, the loop `for: {1}` ran out of rounds while its `while` still held."
odds.cut_short_at: "{0}: in {2} of cases, the loop `for: {1}` was cut off after round {3} while its `while` still held."
odds.unresolved: "Dice explode further than was followed with a chance of {0}."

best.heading: "Best play"
best.for: "Best play, for {0}"
best.aim: "Best play, for {0}: {1}."
best.habits: "By the habits: {0}."
best.no_habits: "Not every choice has a habit to compare with."
best.habits_refused: "By the habits, the call can be refused."
best.habits_too_large: "The odds by the habits are too large to compare with."
best.no_choice: "No choice of the player makes a difference. One with `who` keeps to its habit."
best.when: "{0} when {1}"
best.always: "{0}: always"
best.never: "{0}: never"
best.yes: "{0} when any of these holds:"
best.otherwise: "otherwise {0}"
best.as_habit: "(That is just what the habit does.)"
best.is: "{0} {is} {1}"
best.is_not: "{0} {is} not {1}"
best.or_more: "{0} {is} {1} or more"
best.or_less: "{0} {is} {1} or less"
best.either: "{0} {is} {1} or {2}"
best.between: "{0} {is} {1} to {2}"
best.below: "{0} {is} less than {1}"
best.at_least: "{0} {is} at least {1}"
best.round: "the round"
best.roll: "the roll"
best.count: "the number of {0}"
best.sum: "the sum of {0}"
best.highest: "the highest of {0}"
best.lowest: "the lowest of {0}"
best.alike: "the most alike in {0}"
best.different: "the number of different values in {0}"
best.take_all: "all"
best.take_alike: "the most that are alike"
best.take_different: "one of each"
best.take_from: "those of {0} or more"
best.take_up_to: "those of {0} or less"
best.take_highest: "the highest {0}"
best.take_lowest: "the lowest {0}"
best.top: "the highest offered"
best.bottom: "the lowest offered"
best.covers: "(That is best in {0} of cases. --json lists each.)"
best.least: "the least to choose"
best.most: "the most to choose"
best.how_many: "the number to choose"
best.is_offered: "{0} is offered"
best.not_offered: "{0} is not offered"
best.unnamed: "a value worked out earlier"
best.mostly: "most often {0}"
best.no_rule: "(No short rule fits the other cases. --json lists each.)"
best.no_rule_at_all: "(No short rule fits. --json lists each case.)"
best.so_far: "the total so far"
best.more: "(Choices left out: {0}. --json lists each.)"
best.result: "the result"
best.offered: "what is offered"
best.habits_heading: "By the habits"

rule.needs: "You need:"
rule.gives: "You get:"
rule.default: "{0} ({1} unless stated)"
rule.whether: "{0}?"
rule.optional: "{0} (if any)"
rule.defaults: "Unless stated: {0}"
rule.to_begin: "To begin with, {0}"
rule.value_of: "{0} {is} {1}"
rule.measured: "{0} {is} in {1}"
rule.constant: "{0} {is} {1}"
rule.source: "Source."
rule.ruling: Ruling.
rule.gap: "Left to the GM."
rule.provisional: Provisional.
rule.house: House rule.
rule.key: Roll
rule.you: "Here you are the {0}"
form.if_blank: "{0} if blank"
form.at_least: "{0} never goes below {1}"
form.at_least_plural: "{0} never go below {1}"
form.at_most: "{0} never goes above {1}"
form.at_most_plural: "{0} never go above {1}"
form.within: "{0} never goes below {1} or above {2}"
form.within_plural: "{0} never go below {1} or above {2}"
form.reaches: "{0} reaches {1}"
form.reaches_plural: "{0} reach {1}"
form.when: "{0} when {1}"
form.value: "{0} is {1}"
form.value_plural: "{0} are {1}"
form.tracks: "Changes to {0} stop at the limits shown"
sheet.notes: "Notes"
sheet.derived: "Worked out"
sheet.now: "now"
sheet.more: "more"
sheet.less: "less"
sheet.min: "min"
sheet.max: "max"
sheet.page: "The sheet is on page {0}."
sheet.start: "A shaded box or a pale entry is how it starts."
sheet.details: "Details"
sheet.see: "see {0}"
mark.provisional: "Has provisional values: see {0}."
mark.house: "Changed or new: see {0}."
mark.ruling: "Has a ruling, or leaves something to the GM: see {0}."
mark.source: "Its source is named in {0}."
holds.int: a whole number
holds.number: a number
holds.bool: yes or no
holds.text: text
holds.dice: dice
holds.list: "any number of: {0}"
holds.map: "for each of {0}: {1}"
holds.between: "{0} to {1}"
holds.at_least: "{0} or more"
holds.at_most: "{0} or less"

step.set: "{0} = {1}"
step.is: "{0}: {1}"
step.holds: "{0}: yes if {1}"
step.raise: "Add {1} to {0}"
step.lower: "Reduce {0} by {1}"
step.cap: "Lower {0} to {1} if it is higher"
step.floor: "Raise {0} to {1} if it is lower"
step.multiply_dice: "Multiply the number of dice in {0} by {1}"
step.reroll: "When {0} {is} rolled, reroll once each die that shows {1} or less"
step.roll: "{0}: roll {1}"
step.table: "{0}: roll on {1}"
step.draw: "{0}: draw one at random from {1}"
step.deal_rolled: "{0}: roll on {1} until you have {2} different results"
step.deal: "{0}: draw {2} at random from {1}"
step.call: "Resolve {0}"
step.call_with: "Resolve {0}, with {1}"
step.work_out: "Work out {0}"
step.work_out_with: "Work out {0}, with {1}"
step.take: "{0}, and take its {1}"
step.faces: "{0}: roll {1}, and read each die apart"
step.faces_in_order: "{0}: roll {1}, and line the dice up, highest first"
step.times_at_most: "Do this up to {0} times"
step.repeat_at_most: "Do this up to as many times as {0}"
step.if: "If {0}:"
step.otherwise: "Otherwise:"
step.in_unit: "{0} ({1})"
step.by_line: "{0} {is} the first of these that applies:"
step.all_of: "all of these hold:"
step.any_of: "any of these holds:"
step.sum: "{0} {is} the sum of:"
step.minus: "minus {0}"
step.only_if: "{0}, if {1}"
step.times: "Do this {0} times"
step.first_line: "Use the first line that applies:"
step.each: "For each {0} in {1}"
step.count: "For each {0} from {1}"
step.repeat: "Do this as many times as {0}"
step.while: "{0}, as long as {1}"
step.require: "Possible only if {0}"
step.flag: "Note a problem if {0}"
step.stop: Stop here.
step.by: "Go by {0}:"
step.effects: "Apply the effects of {0}"
step.effects_named: "apply the effects of {0} (at {1})"
step.problem_unsaid: "note a problem where this applies: {0}"
choice.may: "You may {0}"
choice.may_other: "{0} may {1}"
choice.ask: "Decide: {0}"
choice.ask_other: "For {0} to decide: {1}"
choice.taken: "If you do:"
choice.declined: "If you do not:"
choice.taken_other: "If they do:"
choice.declined_other: "If they do not:"
choice.choose: "choose {0}"
choice.other_chooses: "{0} chooses {1}"
choice.others_choose: "{0} choose {1}"
choice.counts: one two three four five six seven eight nine ten
choice.limits: one two three four five six seven eight nine ten
choice.as_many: "as many as {0}"
choice.up_to: "up to {0}"
choice.up_to_value: "up to as many as {0}"
choice.between: "{0} to {1}"
choice.at_least: "at least {0}"
choice.any: any number
choice.number: "a number from {0}"
choice.from: "{0} from {1}"
choice.usual: Usually chosen
choice.unusual: Usually not chosen
choice.usual_if: "Usually chosen if {0}"
choice.usual_value: "Usually: {0}"
effect.in: "In {0}:"
effect.at: "In {0} (at {1}):"
outcome.if: If
outcome.otherwise: Otherwise
outcome.same: no change

grid.chance: "Chance: {0}"
grid.mean: "On average: {0}"
grid.corner: "{0} ↓ {1} →"
grid.unit: "All figures are in {0}"
grid.refused: "× Not allowed."
example.title: Example.
example.named: "Example: {0}."
example.dice: "dice {0}"
example.given: "Start with {0}"
example.shows: "the dice show {0}"
example.chosen: "Choose {0}"
example.other_chose: "{0} chooses {1}"
example.others_chose: "{0} choose {1}"
example.chosen_as: "{0} as {1}"
example.answered: "choosing {0}"
example.then: "{0}, then {1}"
example.roll_for: "{0} for {1}"
example.result: "the result is {0}"
example.gives: "{0} → {1}"
example.chance: "the chance of “{0}” is {1}"
example.refused: not allowed
example.other_answers: needs other dice, answers or inputs
example.other_dice: needs other dice or inputs
example.and: "{0}, and {1}"
example.with: "With {0}, {1}"
example.has: "{0} has {1}"
example.who_with: "{0}, with {1},"
example.who_rolls: "{0} rolls {1}"
example.who_draws: "{0} draws {1}"
example.roll_is: "the roll is {0}"
example.rolls_are: "the rolls are {0}"
example.draw_is: "the draw is {0}"
example.is: "{0} {is} {1}"
example.whose: "{0}'s {1}"
example.goes: "{0} goes from {1} to {2}"
example.goes_plural: "{0} go from {1} to {2}"
example.unchanged: "{0} {is} unchanged"
example.gains: "{0} gains {1}"
example.gains_plural: "{0} gain {1}"
example.loses: "{0} loses {1}"
example.loses_plural: "{0} lose {1}"
example.swaps: "{0} loses {1} and gains {2}"
example.swaps_plural: "{0} lose {1} and gain {2}"
example.now: "{0} is now {1}"
example.no_more: "{0} is no longer {1}"
example.still: "{0} is still {1}"
example.not: "{0} is not {1}"
example.forbidden: "that is not allowed: {0}"
example.same: "{0} {is} still {1}"
example.denied: "not {0}"
example.chance_that: "the chance is {1} that {0}"
example.that_is: "that is {0}"
example.chance_of: "the chance of {0} is {1}"
example.chooses_to: "{0} chooses to {1}"
example.chooses_not_to: "{0} chooses not to {1}"
example.someone: "the player"

page.contents: Contents
page.rules: Rules
page.screen: GM screen
page.glossary: Glossary
page.rulings: Rulings and gaps
page.changes: House rules
page.version: "Version {0}"
page.extends: "These rules build on {0}. {1} lists what differs."
page.builds_on: "These rules build on {0}."
page.nothing: There is nothing to list.
page.filter: Find a rule
page.index: Index
page.matches: "Found: {0}"
page.skip: Skip to the rules
page.only_screen: Print only the GM screen
page.scrolls: "Scroll sideways for more →"
live.try: "Try it"
live.roll: "Roll"
live.faces_thrown: "Faces, if you threw them"
live.faces: "Dice"
live.reset: "Reset"
live.odds: "Exact odds of"
live.working: "Working out the odds…"
live.too_large: "These odds are too large to work out exactly."
live.copy: "Copy"
live.copied: "Copied"
live.format: "Form of the copy"
live.plain_text: "Plain text"
live.add: "Add"
live.remove: "Remove"
live.log: "Roll log"
live.no_rolls: "No rolls yet."
live.clear: "Clear"
live.close: "Close"
live.choose: "Choose"
live.no_habit: "No odds: they depend on a choice, and the rules give no usual answer to it."
screen.provisional: "Provisional: some values are stand-ins, and may differ from the game's own."
screen.house: Changed or added by house rules.
page.no_match: No rule matches.
rulings.provisional: Provisional values
rulings.rests: "Resting on it: {0}."
rulings.others: "{0}, and {1} other rules"
rulings.rulings: Rulings
rulings.gaps: "Left to the GM"
rulings.sources: "Sources"
changes.intro: "What {1} changes in {0}."
changes.none: Nothing differs.
changes.unprinted: It changes in a part that is not printed.
changes.added: New rule.
changes.removed: This rule is dropped.
changes.why: Why.
changes.by: "From {0}."
changes.before: Before
changes.now: Now
changes.put_in: Added
changes.taken_out: Dropped
changes.new_inputs: "It now depends on:"
changes.new_outputs: "It now settles:"
changes.what: What
changes.reaches: "Also affects: {0}."
changes.odds: How the odds move
changes.examples: Examples with a new result
changes.moved: "{0} → {1}"
changes.case: Case
changes.general: General
changes.part.term: "Term {0}"
changes.part.chapter: "Chapter {0}"
changes.part.phrase: "Phrase {0}"
changes.part.removal: "Dropped rule {0}"
changes.part.step: Step
changes.part.instruction: Step for the GM
changes.part.require: Condition on every row
changes.part.example: Example
changes.part.grid: Grid
changes.part.result: "Result for {0}"
changes.order_of.input: Order of inputs
changes.order_of.output: Order of outputs
changes.order_of.column: Order of columns
changes.order_of.field: Order of entries
changes.order_of.row: Order of rows
changes.order_of.chapter: Order of chapters
changes.order_of.require: Order of conditions
changes.order_of.example: Order of examples
changes.order_of.grid: Order of grids
changes.key.id: Id
changes.key.name: Name
changes.key.title: Title
changes.key.text: Text
changes.key.say: Wording
changes.key.may: What may be done
changes.key.who: Who chooses
changes.key.option: Name of an option
changes.key.source: Source
changes.key.ruling: Ruling
changes.key.provisional: Why it is provisional
changes.key.gap: "Left to the GM"
changes.key.why: Reason
changes.key.hidden: Hidden
changes.key.screen: On the GM screen
changes.key.chapter: Chapter
changes.key.abbreviation: Abbreviation
changes.key.negative: Opposite
changes.key.type: Kind of value
changes.key.unit: Unit
changes.key.signed: Shown with its sign
changes.key.min: At least
changes.key.max: At most
changes.key.default: Unless stated
changes.key.shared: Shared with the rules that use this one
changes.key.by_name: Given by name only
changes.key.track: Stops at its limits
changes.key.distinct: Holds nothing twice
changes.key.character: Is a character
changes.key.updates: Changes for its caller
changes.key.reads: Wording where it is used
changes.key.effects: Effects
changes.key.formula: Worked out by a formula
changes.key.range: Range
changes.key.weights: Weighted by
changes.key.layout: Printed as
changes.layout.table: a table
changes.layout.entries: entries
changes.key.version: Version
changes.key.credits: Credits
changes.key.languages: Languages
changes.key.rounding: Rounding
changes.key.is_supplement: Supplement
changes.key.looks: Looks of the book
changes.key.extends: Builds on
changes.rounding.nearest: to the nearest
changes.rounding.down: down
changes.rounding.up: up
changes.off_screen: "Off the GM screen"

# These are not printed. They stay so that a ruleset which translates them still builds.
expression.same: "the same {0}"
expression.each: "{0} for each {1} in {2}"
expression.each_kept: "each {0} in {1}"
told.round: "{0}: {1}"
told.unmet: "Nothing applies: {0}"
told.ends: "No more rounds, since {0}"
told.why_rolled: "A roll is needed"
told.sets: "{0} → {1}"
rule.starts: "{0} ({1} to begin with)"
rule.see: "See {0}."
rule.field: Entry
rule.holds: Value
rule.usually: Unless stated
step.unless: "{0}: yes unless {1}"
step.if_not: "Unless {0}:"
outcome.then: Then
changes.order: The order has changed.
changes.labels: Some labels are reworded.
step.when: "{0}:"
step.on: "On {0}:"
example.rolls: "Roll {0}"
example.draws: "Draw {0}"
