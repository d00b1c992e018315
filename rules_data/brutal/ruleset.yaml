# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 2
id: brutal
title: Brutal
version: "1.0"
credits:
  en: >-
    A summary of the Gameplay chapter of Brutal, a Russian tabletop role-playing game. The game belongs to its
    authors. The wording here, in both languages, is model-written and is not the book's.
  ru: >-
    Конспект главы «Игровой процесс» настольной ролевой игры Brutal. Игра принадлежит её авторам. Формулировки
    на обоих языках написаны моделью и не повторяют книгу.
languages: [en, ru]
rounding: nearest
chapters: [basics, checks, modifiers, movement, fatigue, climbing, jumping, swimming, load, throwing, light, character]
units:
  m: {en: m, ru: м}
  km: {en: km, ru: км}
  kmh: {en: km/h, ru: км/ч}
  min: {en: min, ru: мин}
  h: {en: h, ru: ч}
  lb: {en: met.lb, ru: фнт}    # the metric pound of half a kilogram
  kg: {en: kg, ru: кг}
