format: 2
id: career
rules:
  Skill:
    rows: {pilot: {}, gunner: {}, medic: {}, trader: {}, mechanic: {}, scout: {}}

  career:
    inputs: [{endurance: {type: int, default: 0}}, {terms: {type: int, default: 8, min: 1, max: 12}}]
    outputs:
      - alive: {type: bool, default: true}
      - skills: {type: list of Skill, default: []}
      - pay: {type: int, default: 0}
    steps:
      - for: term
        in: 1..terms
        do:
          - when: 2d6 + endurance < 5
            then: [{alive: false}, stop]
          - skills: skills + [draw(Skill), draw(Skill)]
          - pay: pay + d100

  hoard:
    value: 10d1000

  swing:
    inputs: [{might: {type: int, min: 0, max: 3}}, {aimed: {type: bool, default: false}}]
    outputs: [{hit: bool}, {taken: {type: int, default: 0}}]
    steps:
      - require: not aimed or might > 0
        say: Only the strong can aim.
      - hit: d6 + might + (1 if aimed else 0) >= 5
      - when: hit
        then: [{taken: d4}]
