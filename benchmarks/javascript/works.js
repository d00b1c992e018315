// The calls that are timed.

const defender = { hp: 25, stun: 50, armour: { head: 3, torso: 5 }, defence: "dodge", stat: 6, skill: 4 };
const weapon = { kind: "sword", damage: "2d6+2" };
// Each has the rule, its inputs, and the defaults that json-logic-engine must be given too.
export const WORKS = {
  check: ["check", [{ skill_bonus: 5, target: 12 }], { modifier: 0, roll_bonus: 0 }],
  "load look-up": [
    "load_level",
    [12, 25.5, 47, 58.5, 75, 88.25, 140, 190.5, 400, 512.5].map((weight) => ({ strength: 3, weight })),
    {},
  ],
  "running jump": [
    "running_long_jump",
    [{ strength: 3, agility: 4, athletics: 5, run_up: 10 }],
    { modifier: 0, roll_bonus: 0, load: "unloaded" },
  ],
  attack: [
    "attack",
    [{ stat: 8, skill: 6, weapon, defender }],
    {
      ...{ body: 5, modifier: 0, luck: 0, strike: "normal", extra: false, aim: null, player: true },
      weapon: { ...weapon, accuracy: 0, durability: 0 },
      defender: { ...defender, modifier: 0, luck: 0, natural_armour: 0, dodge_total: null, target: 10 },
    },
  ],
};
