# yaml-language-server: $schema=ruleset.schema.json
# The line above lets an editor such as VS Code complete each key and say what it is for.
#
# These house rules inherit everything from the game that they extend. Write only what differs.
# `rulesc show` on this folder lists the rules and their ids; `rulesc print --changes` makes the players' handout.
format: 2
id: $id
title: $title
extends: $extends

# New rules go under `rules`.
rules:
  $new_rule:
    name: Table manners
    text: A die that leaves the table is rolled again.
    why: It saves arguments.

# Changes to inherited rules go under `changes`. To try these, delete the `# ` that starts each line.
# changes:
$changes
