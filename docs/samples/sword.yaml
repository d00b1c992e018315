# A weapon for The Witcher and Rubaily. The figures are made up; the real ones are in the rulebook.
#
#   rulesc run rubaily attack stat=8 skill=6 weapon=@docs/samples/sword.yaml \
#     'defender={hp: 25, stun: 50, armour: {torso: 5}, defence: dodge, stat: 6, skill: 4}' --explain
name: {en: Iron sword, ru: Железный меч}
kind: sword
damage: 2d6+2
accuracy: 0
durability: 10
