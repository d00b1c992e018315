# What each game's rules offered in the first release, taken from its JSON. Inputs, outputs and fields are in order.
brutal:
  equipment: {}
  last_word: {}
  rounding_rule:
    inputs: [quotient]
    outputs: [result]
  Attribute: {}
  lowest_attribute: {outputs: [result]}
  highest_attribute: {outputs: [result]}
  bonus_of_skill:
    inputs: [skill_rank, attribute]
    outputs: [result]
  bonus_of_quality:
    inputs: [attribute, addend]
    outputs: [result]
  talents_and_traits: {}
  Difficulty: {}
  check:
    inputs: [skill_bonus, target, modifier, roll_bonus, opposed]
    outputs: [possible, success, total, extra, failures, snake_eyes, natural_twelve]
    steps: [impossible, cap_bonus, throw, mark_doubles, raise_roll, add_up, no_target, succeed, fail]
    variables: [check_roll]
  lowest_roll: {outputs: [result]}
  highest_roll: {outputs: [result]}
  bad_failure: {outputs: [result]}
  active_and_passive: {}
  Winner: {}
  opposed_check:
    inputs: [first_bonus, second_bonus, even, first_modifier, second_modifier, first_roll_bonus, second_roll_bonus]
    outputs: [winner, extra]
    steps: [first_roll, second_roll, walkover, compare]
    variables: [first_total, second_total]
  extended_check:
    inputs: [skill_bonus, targets, stop_on_failure, modifier, roll_bonus]
    outputs: [passed, failed]
    variables: [target, attempt]
  CheckPart: {fields: [skill_bonus, target]}
  compound_check:
    inputs: [parts, modifier, roll_bonus]
    outputs: [success, extra, failures]
    variables: [place, attempt]
  PenaltyKind: {}
  Inconvenience: {}
  SamplePenalty: {}
  Cause: {}
  Modifier: {fields: [amount, cause, stacks, on_passive]}
  net_modifier:
    inputs: [modifiers, passive]
    outputs: [result]
    steps: [drop_for_passive, like_causes, stacking]
    variables: [item, cause, amounts]
  modifier_cap: {outputs: [result]}
  bonuses_to_the_roll: {}
  can_help:
    inputs: [skill_rank, quality, adjacent, readied, resisting]
    outputs: [result]
  help_bonus:
    inputs: [helpers, more_allowed]
    outputs: [result]
  bonus_per_helper: {outputs: [result]}
  most_helpers: {outputs: [result]}
  time_styles: {}
  human_move: {outputs: [result]}
  walk_per_minute: {outputs: [result]}
  walking_speed: {outputs: [result]}
  marching_day: {outputs: [result]}
  walk_per_day: {outputs: [result]}
  Terrain: {}
  effective_terrain:
    inputs: [terrain, load, light]
    outputs: [result]
    steps: [combine]
    variables: [going, hindrances]
  move_distance:
    inputs: [load, terrain, move, light]
    outputs: [result]
    steps: [divide]
    variables: [going]
  shortest_move: {outputs: [result]}
  run_or_charge:
    inputs: [mobility, terrain, load, light, charge, modifier, roll_bonus]
    outputs: [falls]
    steps: [keep_balance]
    variables: [going, needed, target, attempt]
  Pace: {}
  travel_speed:
    inputs: [pace, load, terrain, light]
    outputs: [result]
    steps: [multiply]
    variables: [going]
  Clock: {}
  minutes_per_hour: {outputs: [result]}
  marching_minutes: {outputs: [result]}
  TimeUnit: {}
  Reset: {}
  reset_walk: {outputs: [result]}
  reset_rest: {outputs: [result]}
  check_time:
    inputs: [clock, endurance, nth]
    outputs: [result]
  checks_due:
    inputs: [clock, duration, endurance]
    outputs: [result]
    variables: [overtime]
  repeated_check:
    inputs: [clock, nth, skill_bonus, modifier, roll_bonus]
    outputs: [success, failures]
    steps: [raise_target, mount_penalty]
    variables: [target, attempt]
  keep_going:
    inputs: [clock, rounds, endurance, skill_bonus, modifier, roll_bonus]
    outputs: [success, lasted, failures]
    variables: [checks, nth, attempt]
  clock_fatigue:
    inputs: [clock, minutes, endurance, fortitude, elapsed, modifier, roll_bonus]
    outputs: [checks, fatigue]
    steps: [tire]
    variables: [made, nth, attempt]
  fatigue_per_failure: {outputs: [result]}
  pace_fatigue:
    inputs: [pace, minutes, endurance, fortitude, modifier, roll_bonus]
    outputs: [checks, fatigue]
    variables: [effort]
  load_fatigue:
    inputs: [load, minutes, endurance, fortitude, modifier, roll_bonus]
    outputs: [checks, fatigue]
    variables: [effort]
  forced_march:
    inputs: [minutes, endurance, fortitude, modifier, roll_bonus]
    outputs: [checks, fatigue]
    variables: [effort]
  Rest: {}
  Leg: {fields: [minutes, pace, load, terrain, rest]}
  journey:
    inputs: [legs, endurance, fortitude, modifier, roll_bonus, clocks]
    outputs: [distance, checks, fatigue, clocks]
    steps: [advance, run_clocks, reset_clocks]
    variables: [walked, rested, unburdened, leg, running, clock, elapsed, effort]
  climb_needs_check:
    inputs: [load, free_hands, pressed]
    outputs: [result]
  free_climb:
    inputs: [load, move]
    outputs: [result]
    variables: [stride]
  climb:
    inputs: [athletics, load, one_handed, modifier, roll_bonus, target, move]
    outputs: [height, falls]
    steps: [one_hand, attempt, outcome]
    variables: [stride, attempt]
  climb_divisor: {outputs: [result]}
  one_hand_penalty: {outputs: [result]}
  hang:
    inputs: [athletics, endurance, rounds, load, modifier, roll_bonus]
    outputs: [falls, lasted]
    steps: [hold_on]
    variables: [effort]
  fast_descent:
    inputs: [athletics, height, load, belayed, modifier, roll_bonus, move, full_move]
    outputs: [distance, lets_go, fall_height]
    steps: [attempt, outcome, grip]
    variables: [stride, attempt, grip]
  moves_in_full_move: {outputs: [result]}
  run_up_bonus:
    inputs: [run_up]
    outputs: [result]
  shortest_run_up: {outputs: [result]}
  jump_reach:
    inputs: [athletics_rank]
    outputs: [result]
  jump_obstacle:
    inputs: [athletics_rank]
    outputs: [result]
  standing_high_jump:
    inputs: [athletics, athletics_rank, load, modifier, roll_bonus]
    outputs: [success, reach, obstacle]
    steps: [attempt, outcome]
    variables: [attempt]
  running_high_jump:
    inputs: [athletics, athletics_rank, mobility, run_up, load, modifier, roll_bonus, run_distance]
    outputs: [success, reach, obstacle, knocked_down]
    steps: [attempt, stumble, gain]
    variables: [attempt, footing, gain]
  high_jump_gain: {outputs: [result]}
  extra_per_gain: {outputs: [result]}
  free_standing_jump:
    inputs: [strength]
    outputs: [result]
  standing_long_jump:
    inputs: [strength, athletics, load, modifier, roll_bonus]
    outputs: [distance]
    steps: [attempt, outcome]
    variables: [attempt]
  standing_jump_step: {outputs: [result]}
  free_running_jump:
    inputs: [strength, agility]
    outputs: [result]
  running_long_jump:
    inputs: [strength, agility, athletics, run_up, load, modifier, roll_bonus, run_distance]
    outputs: [distance]
    steps: [attempt, outcome]
    variables: [attempt]
  running_jump_step: {outputs: [result]}
  jump_down:
    inputs: [height, agility, mobility, load, modifier, roll_bonus]
    outputs: [fall_height, knocked_down, one_leg]
    steps: [attempt, outcome, stay_upright]
    variables: [attempt, missed, footing]
  landing_base: {outputs: [result]}
  LandingLeg: {}
  swimming_load:
    inputs: [strength, weight]
    outputs: [result]
  weight_in_water: {outputs: [result]}
  Water: {}
  water_conditions:
    inputs: [load, fatigue, rough, helpless]
    outputs: [result]
    steps: [sinking, danger]
  swim_distance:
    inputs: [load, fast, move]
    outputs: [result]
    steps: [speed_up, divide]
    variables: [stride]
  fast_swim_multiplier: {outputs: [result]}
  fast_swim:
    inputs: [athletics, endurance, rounds, load, modifier, roll_bonus, move]
    outputs: [lasted, distance, fatigue]
    steps: [keep_speed, tire]
    variables: [effort]
  dangerous_swim:
    inputs: [athletics, load, submerged, modifier, roll_bonus, move]
    outputs: [success, distance, drowning]
    steps: [attempt, outcome]
    variables: [attempt, stroke]
  hold_breath:
    inputs: [fortitude, endurance, rounds, modifier, roll_bonus]
    outputs: [fatigue, surface_by]
    steps: [stay_down, tire]
    variables: [effort, failed_in]
  metric_pound: {outputs: [result]}
  LoadLimit: {}
  load_level:
    inputs: [strength, weight]
    outputs: [result]
    steps: [compare]
    variables: [limit]
  Load: {}
  pick_up:
    inputs: [athletics, weight_class, free_hands, gear, modifier, roll_bonus]
    outputs: [success, fatigue]
    steps: [difficulty, attempt, tire]
    variables: [target, attempt]
  lift_and_carry:
    inputs: [athletics, mobility, endurance, rounds, terrain, on_back, gear, modifier, roll_bonus, move]
    outputs: [success, lasted, distance, falls, fatigue]
    steps: [raise, carry_on]
    variables: [heave, checks, nth, attempt, footing]
  wheeled_weight:
    inputs: [weight]
    outputs: [result]
  drag_load:
    inputs: [strength, athletics, endurance, weight, rounds, wheeled, easy_ground, gear, modifier, roll_bonus, move]
    outputs: [success, lasted, distance, fatigue]
    steps: [attempt, haul_on, tire]
    variables: [attempt, failures, stretch, effort]
  easy_drag_multiplier: {outputs: [result]}
  Action: {}
  Throw: {}
  shortest_heavy_throw: {outputs: [result]}
  throw_distance:
    inputs: [strength, throw, success, extra]
    outputs: [result]
  throw_object:
    inputs: [strength, athletics, weight_class, gear, modifier, roll_bonus]
    outputs: [distance]
    steps: [attempt, outcome]
    variables: [throw, attempt]
  Light: {}
  clear_sight: {outputs: [result]}
  dim_sight: {outputs: [result]}
  effective_light:
    inputs: [light, sudden]
    outputs: [result]
  sight_range:
    inputs: [light, sudden]
    outputs: [result]
  light_penalty:
    inputs: [light, sudden, adapted]
    outputs: [result]
  sight_check:
    inputs: [awareness, light, target, sudden, adapted, pace, load, modifier, roll_bonus]
    outputs: [success, extra]
    steps: [blind, attempt]
    variables: [attempt]
  DarkGait: {}
  move_in_darkness:
    inputs: [awareness, mobility, gait, terrain, load, familiarity, modifier, roll_bonus]
    outputs: [disoriented, falls]
    steps: [attempt, keep_balance]
    variables: [attempt, dash]
witcher:
  Difficulty: {}
  skill_roll:
    inputs: [base, luck]
    outputs: [total, face, luck_spent]
    steps: [die, criticals, fumbles]
  check:
    inputs: [stat, skill, target, modifier, luck]
    outputs: [success, total, luck_spent]
    steps: [roll, compare]
    variables: [attempt]
  stat_factor: {outputs: [result]}
  check_against_stat:
    inputs: [stat, skill, opposing_stat, modifier, luck]
    outputs: [result]
  opposed_check:
    inputs: [base, opposing_base, luck, opposing_luck, player, opposing_player, opposing_total]
    outputs: [success, margin, face, luck_spent, opposing_luck_spent]
    steps: [roll, charge, opposing_roll, opposing_charge, measure, compare]
    variables: [attempt, answer]
  largest_circumstance: {outputs: [result]}
  circumstance_modifier:
    inputs: [modifiers]
    outputs: [result]
    variables: [modifier]
  spend_luck:
    inputs: [pool, luck_spent]
    outputs: [result]
  good_name_bonus: {outputs: [result]}
  reputation_check:
    inputs: [will, reputation, target, good_name]
    outputs: [recognised, social_bonus]
  Stat: {}
  derived_stats:
    inputs: [body, will, speed, race]
    outputs: [hp, stamina, recovery, stun, run, leap, carry_limit, melee_bonus]
    steps: [physical, hp, stamina, recovery, stun, run, leap, carry_limit, melee_bonus]
    variables: [physical]
  run_factor: {outputs: [result]}
  MeleeBonus: {}
  overload_step: {outputs: [result]}
  encumbrance_penalty:
    inputs: [weight, carry_limit]
    outputs: [result]
  Skill: {}
  SkillGroup: {}
  Race: {}
  Homeland: {}
  Family: {}
  origin_bonus:
    inputs: [skill, race, homeland, family]
    outputs: [result]
  largest_fortune: {outputs: [result]}
  LifeEvent: {}
  Profession: {}
  profession_skill_count: {outputs: [result]}
  Training: {}
  starting_money:
    inputs: [profession]
    outputs: [result]
  TreeSkill: {}
  opening_rank: {outputs: [result]}
  tree_skill_open:
    inputs: [skill, profession, class_rank, tree_ranks]
    outputs: [result]
  Sheet: {fields: [name, race, homeland, family, profession, stats, class_rank, skills, picks, spells, money, fortune, purchases]}
  Availability: {}
  Item: {fields: [name, price, weight, availability, quantity]}
  lowest_stat: {outputs: [result]}
  check_stats:
    inputs: [stats]
    outputs: [problems]
    steps: [each_stat, lowest]
    variables: [attribute, stat]
  profession_points: {outputs: [result]}
  lowest_rank: {outputs: [result]}
  highest_rank: {outputs: [result]}
  check_picks:
    inputs: [sheet]
    outputs: [problems]
    variables: [training, picked, ability]
  check_skills:
    inputs: [sheet]
    outputs: [problems]
    steps: [class_limits, rank_limits, budget, bonus_points, bonus_budget]
    variables: [ability, listed, rank, least, listed_points, class_points, points_spent, bonus_points, bonus_spent]
  money_left:
    inputs: [sheet]
    outputs: [result]
  check_sheet:
    inputs: [sheet]
    outputs: [problems]
    steps: [homeland, stats, picks, skills, magic, fortune, spending]
    variables: [spell, kind, known, shortfall]
  finish_character:
    inputs: [sheet]
    outputs: [stats, skills, class_rank, vigor, reputation, hp, stamina, recovery, stun, run, leap, carry_limit, melee_bonus, natural_armour, punch, kick, money, encumbrance]
    variables: [item, ability, bonus, derived, weight]
  check_from_sheet:
    inputs: [sheet, skill, target, modifier, luck]
    outputs: [result]
  initiative:
    inputs: [reflexes]
    outputs: [result]
  round_movement:
    inputs: [speed, running]
    outputs: [result]
  extra_action_cost: {outputs: [result]}
  extra_action_penalty: {outputs: [result]}
  extra_action_limit: {outputs: [result]}
  extra_actions:
    inputs: [stamina, actions, defences]
    outputs: [stamina]
    steps: [limit]
    variables: [cost]
  WeaponKind: {}
  Weapon: {fields: [name, kind, damage, accuracy, durability]}
  Unarmed: {}
  Strike: {}
  fast_attacks: {}
  Location: {}
  attack_bonus:
    inputs: [stat, skill, accuracy, modifier, strike, extra, aim]
    outputs: [result]
  Defence: {}
  Defender: {fields: [hp, stun, max_hp, armour, natural_armour, player, defence, stat, skill, modifier, luck, extra, dodge_total, limb, target]}
  defence_bonus:
    inputs: [stat, skill, defence, modifier, extra]
    outputs: [result]
  armour_wear: {outputs: [result]}
  armour_hit:
    inputs: [damage, stopping_power]
    outputs: [taken, stopping_power]
    steps: [absorb, wear]
  attack:
    inputs: [stat, skill, weapon, defender, body, modifier, luck, strike, extra, aim, player]
    outputs: [hit, location, critical, taken, hp, condition, armour, stunned, wear, may_move, luck_spent, defender_luck_spent]
    steps: [arrows, roll, hit, defended, limb, harm, critical, locate, damage, strong, armour, natural_armour, multiply, wound, condition]
    variables: [defence, base, opposing_base, threshold, contest, damage, blow, max_hp]
  CriticalWound: {}
  Condition: {}
  wound_divisor: {outputs: [result]}
  wound_condition:
    inputs: [hp, max_hp]
    outputs: [result]
    steps: [thresholds]
  current_stat:
    inputs: [attribute, stat, condition, encumbrance]
    outputs: [result]
    steps: [load, wounds]
  stun_divisor: {outputs: [result]}
  stun_save:
    inputs: [stun, penalty]
    outputs: [success, problems]
    steps: [scale, roll]
  death_save_penalty: {outputs: [result]}
  death_saves:
    inputs: [stun, rounds]
    outputs: [alive]
    steps: [save]
    variables: [save]
  revived_hp: {outputs: [result]}
  first_aid:
    inputs: [stat, skill, hp, modifier, luck]
    outputs: [success, hp, luck_spent]
    steps: [roll, revive]
    variables: [attempt]
  breather:
    inputs: [stamina, max_stamina, recovery]
    outputs: [result]
  long_rest:
    inputs: [hp, max_hp, recovery]
    outputs: [result]
    steps: [heal]
  Magic: {}
  Spell: {fields: [name, kind, target, cost]}
  overcast_rate: {outputs: [result]}
  overcast_damage:
    inputs: [cost, vigor]
    outputs: [result]
  cast:
    inputs: [stat, skill, spell, stamina, vigor, earlier_cost, modifier, luck]
    outputs: [success, stamina, hp_lost, luck_spent]
    steps: [overcast, roll, pay]
    variables: [attempt]
  Material: {fields: [name, quantity]}
  Recipe: {fields: [name, target, minutes, price, materials, grade, metal, alchemy]}
  CraftOutcome: {}
  diagram_bonus: {outputs: [result]}
  craft:
    inputs: [stat, skill, target, diagram, alchemy, modifier, luck]
    outputs: [outcome, luck_spent]
    steps: [roll, salvage]
    variables: [bonus, attempt, salvage]
  make_item:
    inputs: [stat, skill, recipe, diagram, equipped, forge, assistant_skill, modifier, luck]
    outputs: [outcome, minutes, fee, saved, luck_spent]
    steps: [assistant]
    variables: [material, work]
  repair_ease: {outputs: [result]}
  repair:
    inputs: [stat, skill, target, diagram, modifier, luck]
    outputs: [success, luck_spent]
    steps: [roll]
    variables: [bonus, attempt]
  memorised_diagrams:
    inputs: [intelligence]
    outputs: [result]
  DiagramGrade: {}
  copy_diagram:
    inputs: [grade, stat, skill, writing_stat, writing_skill, luck, writing_luck]
    outputs: [success, sheets, hours, luck_spent]
    steps: [time]
    variables: [drawing, writing]
  Award: {}
  skill_cost:
    inputs: [current, wanted]
    outputs: [result]
    steps: [price]
  stat_price: {outputs: [result]}
  stat_cost:
    inputs: [current, wanted]
    outputs: [result]
    steps: [price]
  lowest_spell_price: {outputs: [result]}
  learn_spell:
    inputs: [rank, points, price]
    outputs: [points]
    steps: [skilled]
  teaching_limit:
    inputs: [starting_rank, teacher_rank, teaching]
    outputs: [result]
  lesson:
    inputs: [rank, starting_rank, teacher_rank, teaching, intelligence, target]
    outputs: [points, luck_spent]
    steps: [gain]
    variables: [attempt]
  self_study_limit: {outputs: [result]}
  self_study:
    inputs: [rank, days]
    outputs: [result]
    steps: [gain]
rubaily:
  Difficulty: {}
  skill_roll:
    inputs: [base, luck, buy_critical, boss_fight, player, lowest_face]
    outputs: [total, face, luck_spent, fumble]
    steps: [die, raise_die, criticals, fumbles]
  check:
    inputs: [stat, skill, target, modifier, luck, buy_critical, boss_fight, lowest_face]
    by_name: [player]
    outputs: [success, total, luck_spent, fumble]
    steps: [roll, note_fumble, compare]
    variables: [attempt]
  stat_factor: {outputs: [result]}
  check_against_stat:
    inputs: [stat, skill, opposing_stat, modifier, luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [result]
  opposed_check:
    inputs: [base, opposing_base, luck, opposing_luck, player, opposing_player, opposing_total, buy_fumble]
    by_name: [buy_critical, boss_fight]
    outputs: [success, margin, face, luck_spent, opposing_luck_spent, fumble, opposing_fumble]
    steps: [roll, charge, note_fumble, no_opposing_face, opposing_roll, opposing_charge, note_opposing_face, note_opposing_fumble, bought_fumble, measure, compare, fumbles]
    variables: [attempt, opposing_face, answer]
  largest_circumstance: {outputs: [result]}
  circumstance_modifier:
    inputs: [modifiers]
    outputs: [result]
    variables: [modifier]
  spend_luck:
    inputs: [pool, luck_spent]
    outputs: [result]
  good_name_bonus: {outputs: [result]}
  reputation_check:
    inputs: [will, reputation, target, good_name]
    outputs: [recognised, social_bonus]
  Stat: {}
  derived_stats:
    inputs: [body, will, speed, race]
    outputs: [hp, stamina, recovery, stun, run, leap, carry_limit, melee_bonus]
    steps: [physical, hp, stamina, recovery, stun, run, leap, carry_limit, melee_bonus]
    variables: [physical]
  run_factor: {outputs: [result]}
  MeleeBonus: {}
  overload_step: {outputs: [result]}
  encumbrance_penalty:
    inputs: [weight, carry_limit]
    outputs: [result]
  Skill: {}
  SkillGroup: {}
  Race: {}
  Homeland: {}
  Family: {}
  origin_bonus:
    inputs: [skill, race, homeland, family]
    outputs: [result]
  largest_fortune: {outputs: [result]}
  LifeEvent: {}
  Profession: {}
  profession_skill_count: {outputs: [result]}
  Training: {}
  starting_money:
    inputs: [profession]
    outputs: [result]
  TreeSkill: {}
  opening_rank: {outputs: [result]}
  tree_skill_open:
    inputs: [skill, profession, class_rank, tree_ranks]
    outputs: [result]
  Sheet: {fields: [name, race, homeland, family, profession, stats, class_rank, skills, picks, spells, money, fortune, purchases]}
  Availability: {}
  Item: {fields: [name, price, weight, availability, quantity]}
  lowest_stat: {outputs: [result]}
  check_stats:
    inputs: [stats]
    outputs: [problems]
    steps: [each_stat, lowest, highest, add_up, budget]
    variables: [attribute, stat, points_spent]
  profession_points: {outputs: [result]}
  lowest_rank: {outputs: [result]}
  highest_rank: {outputs: [result]}
  check_picks:
    inputs: [sheet]
    outputs: [problems]
    variables: [training, picked, ability]
  check_skills:
    inputs: [sheet]
    outputs: [problems]
    steps: [class_limits, rank_limits, budget, bonus_points, bonus_budget]
    variables: [ability, listed, rank, least, listed_points, class_points, points_spent, bonus_points, bonus_spent]
  money_left:
    inputs: [sheet]
    outputs: [result]
  check_sheet:
    inputs: [sheet]
    outputs: [problems]
    steps: [homeland, stats, picks, skills, magic, allowance, fixed_money, fortune, spending, availability]
    variables: [spell, kind, known, money, shortfall, item]
  finish_character:
    inputs: [sheet]
    outputs: [stats, skills, class_rank, vigor, reputation, hp, stamina, recovery, stun, run, leap, carry_limit, melee_bonus, natural_armour, punch, kick, money, encumbrance]
    variables: [item, ability, bonus, derived, weight]
  check_from_sheet:
    inputs: [sheet, skill, target, modifier, luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [result]
  initiative:
    inputs: [reflexes]
    outputs: [result]
  round_movement:
    inputs: [speed, running]
    outputs: [result]
  extra_action_cost: {outputs: [result]}
  extra_action_penalty: {outputs: [result]}
  extra_action_limit: {outputs: [result]}
  extra_actions:
    inputs: [stamina, actions, defences]
    outputs: [stamina]
    steps: [limit]
    variables: [cost]
  WeaponKind: {}
  Weapon: {fields: [name, kind, damage, accuracy, durability]}
  Unarmed: {}
  Strike: {}
  Location: {}
  attack_bonus:
    inputs: [stat, skill, accuracy, modifier, strike, extra, aim]
    outputs: [result]
  Defence: {}
  Defender: {fields: [hp, stun, max_hp, armour, natural_armour, player, defence, stat, skill, modifier, luck, extra, dodge_total, limb, target, minor]}
  defence_bonus:
    inputs: [stat, skill, defence, modifier, extra]
    outputs: [result]
  armour_wear: {outputs: [result]}
  armour_hit:
    inputs: [damage, stopping_power]
    outputs: [taken, stopping_power]
    steps: [absorb, wear]
  attack:
    inputs: [stat, skill, weapon, defender, body, modifier, luck, strike, extra, aim, player]
    by_name: [buy_fumble, buy_critical, boss_fight]
    outputs: [hit, location, critical, taken, hp, condition, armour, stunned, wear, may_move, luck_spent, defender_luck_spent, fumble, defender_fumble]
    steps: [rank_and_file, arrows, roll, note_fumble, note_defender_fumble, hit, defended, limb, harm, critical, locate, damage, strong, armour, natural_armour, wound, condition]
    variables: [defence, base, opposing_base, threshold, contest, damage, blow, max_hp]
  CriticalWound: {}
  Condition: {}
  wound_divisor: {outputs: [result]}
  wound_condition:
    inputs: [hp, max_hp]
    outputs: [result]
    steps: [thresholds]
  current_stat:
    inputs: [attribute, stat, condition, encumbrance]
    outputs: [result]
    steps: [load, wounds]
  stun_divisor: {outputs: [result]}
  stun_save:
    inputs: [stun, penalty]
    outputs: [success, problems]
    steps: [scale, roll]
  death_save_penalty: {outputs: [result]}
  death_saves:
    inputs: [stun, rounds]
    outputs: [alive]
    steps: [save]
    variables: [save]
  revived_hp: {outputs: [result]}
  first_aid:
    inputs: [stat, skill, hp, modifier, luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [success, hp, luck_spent]
    steps: [roll, revive]
    variables: [attempt]
  breather:
    inputs: [stamina, max_stamina, recovery]
    outputs: [result]
  long_rest:
    inputs: [hp, max_hp, recovery]
    outputs: [result]
    steps: [heal]
  Magic: {}
  Spell: {fields: [name, kind, target, cost]}
  overcast_rate: {outputs: [result]}
  overcast_damage:
    inputs: [cost, vigor]
    outputs: [result]
  cast:
    inputs: [stat, skill, spell, stamina, vigor, earlier_cost, modifier, luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [success, stamina, hp_lost, luck_spent]
    steps: [overcast, roll, pay]
    variables: [attempt]
  Material: {fields: [name, quantity]}
  Recipe: {fields: [name, target, minutes, price, materials, grade, metal, alchemy]}
  CraftOutcome: {}
  diagram_bonus: {outputs: [result]}
  craft:
    inputs: [stat, skill, target, diagram, alchemy, modifier, luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [outcome, luck_spent]
    steps: [roll, salvage]
    variables: [bonus, attempt, salvage]
  make_item:
    inputs: [stat, skill, recipe, diagram, equipped, forge, assistant_skill, modifier, luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [outcome, minutes, fee, saved, luck_spent]
    steps: [assistant]
    variables: [material, work]
  repair_ease: {outputs: [result]}
  repair:
    inputs: [stat, skill, target, diagram, modifier, luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [success, luck_spent]
    steps: [roll]
    variables: [bonus, attempt]
  memorised_diagrams:
    inputs: [intelligence]
    outputs: [result]
  DiagramGrade: {}
  copy_diagram:
    inputs: [grade, stat, skill, writing_stat, writing_skill, luck, writing_luck]
    by_name: [buy_critical, boss_fight, player]
    outputs: [success, sheets, hours, luck_spent]
    steps: [time]
    variables: [drawing, writing]
  Award: {}
  skill_cost:
    inputs: [current, wanted]
    outputs: [result]
    steps: [price]
  stat_price: {outputs: [result]}
  stat_cost:
    inputs: [current, wanted]
    outputs: [result]
    steps: [price]
  lowest_spell_price: {outputs: [result]}
  learn_spell:
    inputs: [rank, points, price]
    outputs: [points]
    steps: [skilled]
  teaching_limit:
    inputs: [starting_rank, teacher_rank, teaching]
    outputs: [result]
  lesson:
    inputs: [rank, starting_rank, teacher_rank, teaching, intelligence, target]
    by_name: [buy_critical, boss_fight, player]
    outputs: [points, luck_spent]
    steps: [gain]
    variables: [attempt]
  self_study_limit: {outputs: [result]}
  self_study:
    inputs: [rank, days]
    outputs: [result]
    steps: [gain]
  no_head_start: {}
  critical_price: {outputs: [result]}
  declared_spending: {}
  crafting_floor: {outputs: [result]}
  stat_budget: {outputs: [result]}
  highest_stat: {outputs: [result]}
  StartingKit: {}
  closed_choices: {}
  optional_past: {}
  other_effects: {}
