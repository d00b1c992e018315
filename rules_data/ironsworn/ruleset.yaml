# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 2
id: ironsworn
title: Ironsworn
version: "1.0"
text: >-
  You swear vows on iron, and risk everything to keep them. Say what you do; when it fits a move, the move tells you
  what to roll and what follows. Play alone, with friends, or with a GM.
credits: >-
  This work is based on Ironsworn, created by Shawn Tomkin, which is at [https://ironswornrpg.com](https://ironswornrpg.com).
  Ironsworn is licensed under the Creative Commons Attribution 4.0 International License, which is at
  [https://creativecommons.org/licenses/by/4.0/legalcode](https://creativecommons.org/licenses/by/4.0/legalcode).
  The material has been changed: this is an unofficial selection, its wording is model-written, and the author does not
  endorse it. The facts of the moves, assets and oracles come by way of Datasworn, by rsek.
languages: [en]
chapters: [hero, rolls, progress, adventure, people, fights, suffering, quests, assets, oracles]
book:
  accent: "#33475b"
