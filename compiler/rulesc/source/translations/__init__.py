"""Translations, from `.po` files and from a layer's changes. They are kept beside the trees, never in them."""
