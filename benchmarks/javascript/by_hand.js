// The rules as a programmer would write them, with the same checks: types, limits, unknown keys and records.

const die = (sides) => 1 + Math.floor(Math.random() * sides);

function whole(name, value, low = -Infinity, high = Infinity) {
  if (!Number.isSafeInteger(value) || value < low || value > high) throw new RangeError(`${name} is out of range`);
}

function flag(name, value) {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false`);
}

function onlyKeys(given, known) {
  if (typeof given !== "object" || given === null) throw new TypeError("give an object");
  for (const key in given) if (!known.has(key)) throw new TypeError(`there is no ${key}`);
}

function rowOf(table, id) {
  const row = table.get(id);
  if (row === undefined) throw new RangeError(`there is no row ${id}`);
  return row;
}

const keys = (words) => new Set(words.split(" "));
const table = (rows) => new Map(Object.entries(rows));

function resolve(skill, target, modifier, bonus, opposed) {
  if (modifier < -8)
    return {
      possible: false,
      success: false,
      total: null,
      extra: 0,
      failures: 4,
      snake_eyes: false,
      natural_twelve: false,
    };
  const thrown = die(6) + die(6);
  const total = Math.min(thrown + bonus, 12) + skill + Math.min(modifier, 8);
  const margin = opposed ? 0 : total - target;
  const [extra, failures] = [Math.max(margin, 0), Math.max(-margin, 0)];
  return {
    possible: true,
    success: margin >= 0 && !opposed,
    total,
    extra,
    failures,
    snake_eyes: thrown === 2,
    natural_twelve: thrown === 12,
  };
}

const OF_CHECK = keys("skill_bonus target modifier roll_bonus opposed");

export function check(given) {
  onlyKeys(given, OF_CHECK);
  const { skill_bonus, target = 10, modifier = 0, roll_bonus = 0, opposed = false } = given;
  whole("skill_bonus", skill_bonus);
  whole("target", target);
  whole("modifier", modifier);
  whole("roll_bonus", roll_bonus, 0);
  flag("opposed", opposed);
  return resolve(skill_bonus, target, modifier, roll_bonus, opposed);
}

const OF_LOAD = keys("strength weight");
const LOADS = ["unloaded", "light", "heavy", "carry", "lift", "drag"];
const LIMITS = [10, 20, 30, 50, 70, 140];

export function load_level(given) {
  onlyKeys(given, OF_LOAD);
  const { strength, weight } = given;
  whole("strength", strength, 1, 6);
  if (!Number.isFinite(weight) || weight < 0) throw new RangeError("weight must be a number of at least 0");
  for (let place = 0; place < LIMITS.length; place++) if (weight <= strength * LIMITS[place]) return LOADS[place];
  return "immovable";
}

const OF_JUMP = keys("strength agility athletics run_up load modifier roll_bonus run_distance");
const PENALTIES = table({ unloaded: 0, light: -2, heavy: -4, carry: -4 });

export function running_long_jump(given) {
  onlyKeys(given, OF_JUMP);
  const {
    strength,
    agility,
    athletics,
    run_up = 5,
    load = "unloaded",
    modifier = 0,
    roll_bonus = 0,
    run_distance = null,
  } = given;
  whole("strength", strength, 1, 6);
  whole("agility", agility, 1, 6);
  whole("athletics", athletics);
  whole("run_up", run_up, 5);
  whole("modifier", modifier);
  whole("roll_bonus", roll_bonus, 0);
  if (run_distance !== null) whole("run_distance", run_distance, run_up);
  const attempt = resolve(
    athletics,
    10,
    modifier + rowOf(PENALTIES, load) + Math.min(Math.floor((run_up - 5) / 5), 3),
    roll_bonus,
    false,
  );
  if (!attempt.possible) throw new RangeError("the jump is impossible");
  const fifths = Math.floor((strength + agility + 1) / 2) * 5 + attempt.extra - attempt.failures;
  return { distance: Math.max(fifths, 0) / 5, knocked_down: false };
}

const OF_ATTACK = keys("stat skill weapon defender body modifier luck strike extra aim player");
const OF_WEAPON = keys("name kind damage accuracy durability");
const OF_DEFENDER = keys(
  "hp stun max_hp armour natural_armour player defence stat skill modifier luck extra dodge_total limb target",
);
const KINDS = table({ sword: { melee: true, arrows: false }, bow: { melee: false, arrows: true } });
const LIMB = { multiplier: 0.5, isLimb: true };
const LOCATIONS = table({
  head: { penalty: -6, multiplier: 3, isLimb: false },
  torso: { penalty: -1, multiplier: 1, isLimb: false },
  right_arm: { penalty: -3, ...LIMB },
  left_arm: { penalty: -3, ...LIMB },
  right_leg: { penalty: -2, ...LIMB },
  left_leg: { penalty: -2, ...LIMB },
});
const BY_FACE = "head torso torso torso right_arm left_arm right_leg right_leg left_leg left_leg".split(" ");
const defence = (modifier, arrows, wear) => ({ modifier, arrows, wear });
const DEFENCES = table({
  dodge: defence(0, true, 0),
  reposition: defence(0, true, 0),
  block: defence(0, false, 1),
  shield: defence(0, true, 1),
  limb: defence(0, false, 0),
  parry: defence(-3, false, 0),
});
const STRIKES = table({ normal: { modifier: 0, multiplier: 1 }, strong: { modifier: -3, multiplier: 2 } });
const CRITICALS = [
  [15, "deadly", 10],
  [13, "difficult", 8],
  [10, "complex", 5],
  [7, "simple", 3],
  [-Infinity, "no_wound", 0],
].map(([least, name, damage]) => ({ least, name, damage }));
const READ_DICE = new Map();

export function diceOf(notation) {
  if (!READ_DICE.has(notation)) {
    const [, count, sides, bonus = 0] = /^(\d+)d(\d+)([-+]\d+)?$/.exec(notation);
    READ_DICE.set(notation, { count: Number(count), sides: Number(sides), bonus: Number(bonus) });
  }
  return READ_DICE.get(notation);
}

function exploding() {
  const face = die(10);
  return face === 10 ? face + exploding() : face;
}

function skillRoll(base) {
  const face = die(10);
  if (face === 1) return Math.max(base + 1 - exploding(), 0);
  return base + face + (face === 10 ? exploding() : 0);
}

function readDefender(given) {
  onlyKeys(given, OF_DEFENDER);
  const {
    hp,
    stun,
    max_hp = null,
    armour = {},
    natural_armour = 0,
    player = false,
    defence = null,
    stat = 0,
    skill = 0,
  } = given;
  const { modifier = 0, luck = 0, extra = false, dodge_total = null, limb = null, target = 10 } = given;
  whole("hp", hp);
  whole("stun", stun, 0);
  whole("max_hp", max_hp ?? 1, 1);
  whole("natural_armour", natural_armour, 0);
  whole("stat", stat, 0);
  whole("skill", skill, 0);
  whole("modifier", modifier);
  whole("luck", luck, 0);
  whole("dodge_total", dodge_total ?? 0);
  whole("target", target);
  flag("player", player);
  flag("extra", extra);
  for (const location in armour) whole(rowOf(LOCATIONS, location) && location, armour[location]);
  const isLimb = limb !== null && rowOf(LOCATIONS, limb).isLimb;
  if ((defence === "limb" && !isLimb) || (dodge_total !== null && defence !== "dodge"))
    throw new RangeError("the defence is not complete");
  return {
    hp,
    stun,
    max_hp,
    armour: { ...armour },
    natural_armour,
    player,
    defence,
    base: stat + skill + modifier - 3 * extra,
    luck,
    dodge_total,
    limb,
    target,
  };
}

export function attack(given) {
  onlyKeys(given, OF_ATTACK);
  const {
    stat,
    skill,
    weapon,
    body = 5,
    modifier = 0,
    luck = 0,
    strike = "normal",
    extra = false,
    aim = null,
    player = true,
  } = given;
  whole("stat", stat, 0);
  whole("skill", skill, 0);
  whole("body", body, 1);
  whole("modifier", modifier);
  whole("luck", luck, 0);
  flag("extra", extra);
  flag("player", player);
  onlyKeys(weapon, OF_WEAPON);
  const { accuracy = 0, durability = 0 } = weapon;
  whole("accuracy", accuracy);
  whole("durability", durability, 0);
  const kind = rowOf(KINDS, weapon.kind);
  const dice = diceOf(weapon.damage);
  const blow = rowOf(STRIKES, strike);
  const defender = readDefender(given.defender);
  const { defence, armour } = defender;
  const guard = defence === null ? null : rowOf(DEFENCES, defence);
  if (guard && kind.arrows && !guard.arrows) throw new RangeError("that does not stop arrows");

  const total = skillRoll(
    stat + skill + accuracy + modifier + blow.modifier - 3 * extra + (aim ? rowOf(LOCATIONS, aim).penalty : 0) + luck,
  );
  const rolls = guard !== null && defender.dodge_total === null;
  const against = rolls
    ? skillRoll(defender.base + guard.modifier + defender.luck)
    : (defender.dodge_total ?? defender.target);
  const margin = total - against;
  const wins = margin > 0 || (margin === 0 && guard !== null && player && !defender.player);
  const critical = CRITICALS.find(({ least }) => (wins ? margin : 0) >= least);
  let location = null;
  if (wins) location = aim ?? BY_FACE[die(10) - 1];
  else if (defence === "limb") location = defender.limb;
  let taken = 0;
  if (location) {
    let damage = dice.bonus + (kind.melee ? Math.min(Math.floor((body - 1) / 2), 6) * 2 - 4 : 0);
    for (let thrown = 0; thrown < dice.count; thrown++) damage += die(dice.sides);
    const through = Math.max(Math.max(damage, 0) * blow.multiplier - (armour[location] ?? 0), 0);
    if (through && armour[location]) armour[location] -= 1;
    taken =
      Math.floor(Math.max(through - defender.natural_armour, 0) * LOCATIONS.get(location).multiplier) + critical.damage;
  }
  const hp = defender.hp - taken;
  const unhurt = hp > Math.floor(Math.max(defender.max_hp ?? defender.hp, 1) / 5) ? "healthy" : "wounded";
  return {
    hit: location !== null,
    location,
    critical: critical.name,
    taken,
    hp,
    condition: hp < 0 ? "dying" : unhurt,
    armour,
    stunned: critical.damage > 0 && die(10) > Math.floor(defender.stun / 10),
    wear: !location && guard ? guard.wear : 0,
    may_move: !location && defence === "reposition",
    luck_spent: luck,
    defender_luck_spent: rolls ? defender.luck : 0,
    dodge_total: defence === "dodge" ? against : null,
  };
}
