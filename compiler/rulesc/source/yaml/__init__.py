"""YAML text to a located tree, with what is wrong with it put in the editor's terms."""
