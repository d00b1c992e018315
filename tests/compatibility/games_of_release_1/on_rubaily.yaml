# House rules written against the first release. Each changed rule adds an input, which takes the next position.
format: 1
id: on_rubaily
extends: rubaily
languages: [en]
changes:
  skill_roll:
    inputs: [{blessing: {type: int, default: 0}}]
    steps:
      bless: {after: fumbles, total: total + blessing}
  check:
    inputs: [{ease: {type: int, default: 0}}]
    outputs: [{spare: int}]
    steps:
      lower: {before: compare, target: target - ease}
      note_spare: {after: compare, spare: attempt.total - target}
  opposed_check:
    inputs: [{edge: {type: int, default: 0}}]
    steps:
      measure: {margin: previous + edge}
  attack:
    inputs: [{poison: {type: int, default: 0}}]
    # The game has since gained a `dodge_total` of its own.
    outputs: [{poisoned: bool}, {dodge_total: {type: int, default: 0}}]
    steps:
      damage: {damage: previous + poison}
      note_poison: {after: harm, poisoned: hit and poison > 0}
      note_dodge: {after: hit, dodge_total: base + contest.face - contest.margin}
  cast:
    inputs: [{focus: {type: int, default: 0}}]
    steps:
      roll: {attempt: "check(stat, skill, spell.target, modifier, luck, false, false, 1, focus)"}
rules:
  blessed_roll:
    value: skill_roll(10, 0, false, false, true, 1, 2).total
  dodge_plus_one:
    inputs: [weapon, defender]
    value: attack(5, 5, weapon, defender).dodge_total + 1
