# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 2
id: srd
title: Fifth Edition Core Rules
version: "1.0"
text: >-
  The core of play in the System Reference Document 5.1: checks, fights, travel, equipment, twenty creatures, and a
  sheet that keeps track of one in play. Classes, races, spells and magic items are left out.
  Where a rule halves a number, the result is rounded down.
credits: >-
  This work includes material from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC, which is at
  [https://dnd.wizards.com/resources/systems-reference-document](https://dnd.wizards.com/resources/systems-reference-document).
  The SRD 5.1 is licensed under the Creative Commons
  Attribution 4.0 International License, which is at
  [https://creativecommons.org/licenses/by/4.0/legalcode](https://creativecommons.org/licenses/by/4.0/legalcode).
  The material has been changed: this is an unofficial selection, and its wording is model-written. The figures for
  equipment, creatures and spell slots come by way of 5e-database, by 5e-bits.
languages: [en]
rounding: down
chapters: [checks, combat, dying, conditions, exploring, equipment, levels, monsters, creatures, actions, harm]
units:
  # The metric figures are the rounded ones that tables use: 5 ft to 1.5 m.
  ft: {label: ft, also: 0.3 m}
  mi: {label: {one: mile, other: miles}, also: 1.5 km}
  lb: {label: lb, also: 0.5 kg}
  m: m
  km: km
  kg: kg
  gp: gp
  h: {label: {one: hour, other: hours}}
  xp: XP
