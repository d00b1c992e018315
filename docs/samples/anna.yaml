# A legal starting character for Rubaily. Stats and ranks are as bought, without origin bonuses.
#
#   rulesc run rubaily check_sheet sheet=@docs/samples/anna.yaml
#   rulesc run rubaily finish_character sheet=@docs/samples/anna.yaml
#   rulesc odds rubaily check_from_sheet sheet=@docs/samples/anna.yaml skill=first_aid target=18 --of success
name: {en: Anna, ru: Анна}
race: human
homeland: redania
family: scholar
profession: doctor

# 60 points.
stats:
  intelligence: 8
  reflexes: 6
  dexterity: 6
  body: 6
  speed: 6
  empathy: 7
  craft: 9
  will: 7
  luck: 5

# 44 points: Healing Hands and the Doctor's ten skills.
class_rank: 6
skills:
  alchemy: 6
  business: 2
  charisma: 4
  courage: 3
  deduction: 5
  human_perception: 5
  resist_coercion: 3
  small_blades: 4
  social_etiquette: 2
  wilderness_survival: 4
  # 14 bonus points: Intelligence + Reflexes.
  first_aid: 6
  education: 4
  dodge: 4

money: 900

# The prices and weights are made up; the real ones are in the rulebook.
purchases:
  - {name: {en: Dagger, ru: Кинжал}, price: 50, weight: 0.5}
  - {name: {en: Padded jacket, ru: Стёганая куртка}, price: 300, weight: 3, availability: common}
  - {name: {en: Alchemy set, ru: Набор алхимика}, price: 80, weight: 3, availability: common}
  - {name: {en: Trail rations, ru: Дорожный паёк}, price: 5, weight: 1, quantity: 6}
