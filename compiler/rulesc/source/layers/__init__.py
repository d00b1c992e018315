"""House rules: merges the trees of a layer onto those of its bases."""
