# Shapes that are hard to lay out.
format: 2
id: awkward
title: The Awkward Marches
text: A game made of things that do not fit.
credits: See [the licence](https://example.org/licence).
chapters: [prose, tables]
book: {cover: hills.png, accent: "#1f5a45"}
