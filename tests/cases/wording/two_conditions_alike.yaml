format: 2
id: t
rules:
  d20_roll:
    inputs: [{advantage: bool}, {disadvantage: bool}]
    outputs: [{face: int}]
    steps:
      - when: advantage == disadvantage
        then: [{face: d20}]
        otherwise: [{face: 2d20kh1 if advantage else 2d20kl1}]
