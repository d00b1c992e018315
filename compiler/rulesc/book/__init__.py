"""The printed reference: model to sentences to one document tree, and a renderer of that tree for each medium."""
