# A foe for The Witcher and Rubaily, typed straight onto a play sheet. The figures are made up.
# A stat that is left out is 5. `make_foe` works out hit points and Stamina, if you would rather not.
#
#   rulesc run rubaily make_attack attacker=@docs/samples/vesna.yaml defender=@docs/samples/bandit.yaml --explain
name: {en: Bandit, ru: Разбойник}
stats: {reflexes: 6}
skills: {melee: 5, dodge: 4}
hp: 25
stamina: 25
armour: {head: 3, torso: 5}
weapons:
  - {name: {en: Hatchet, ru: Топорик}, kind: other_melee, damage: 2d6+1, durability: 10}
