format: 2
id: t
rules:
  weapon_dice: {value: d8}
  critical: {value: weapon_dice() + weapon_dice()}
