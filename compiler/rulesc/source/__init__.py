"""Files to located trees: reading YAML, checking it against the schema, and merging house rules onto their base."""
