format: 2
id: t
rules:
  Condition:
    columns: [{check_disadvantage: {type: bool, default: false, hidden: true}}]
    rows: {prone: Prone, poisoned: {name: Poisoned, check_disadvantage: true}}
  hampered: {inputs: [{conditions: list of Condition}], value: any(c.check_disadvantage for c in conditions)}
