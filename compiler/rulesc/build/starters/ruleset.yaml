# yaml-language-server: $schema=ruleset.schema.json
# The line above lets an editor such as VS Code complete each key and say what it is for.
#
# This file is the manifest. Every other .yaml file in this folder is a chapter, and a page of the book.
# After a change, run `rulesc check` on this folder: it finds mistakes, and runs the examples.
format: 2
id: $id
title: $title
text: A small game to start from. Change anything, and delete what you do not need.

# To print in several languages, list them here, and write a wording as {en: Hard, ru: Сложная}.
languages: [en]

units:
  m: m
