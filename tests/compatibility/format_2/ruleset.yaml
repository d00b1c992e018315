format: 2
id: ford
terms:
  safe: {type: bool, name: Safe, negative: Swept away}
rules:
  rope: {value: 2}
  River:
    columns: [{depth: int}, {pull: {type: int, hidden: true, inputs: [{load: int}]}}]
    rows:
      brook: {depth: 1, pull: 0}
      flood: {depth: 4, pull: load + d4}
  Kit: {hidden: true, fields: [{weight: {type: number, default: 0.5}}]}
  footing:
    hidden: true
    inputs: [{might: {type: int, min: 0}}, {aid: {type: int, default: rope}}]
    value: floor(might * Kit().weight) + aid
  current:
    inputs: [{n: int}]
    value: sum(faces(3d6kh2)) + (n)d6 + d10! if 0 < n <= 3 else count([r for r in River if r.depth > 1/2])
    say: Ask the river.
  wade:
    inputs: [{might: int}, {river: River}]
    outputs: [safe, {steps_taken: {type: int, default: 0, hidden: true}}]
    steps:
      - {require: might > 0, say: Nobody wades without strength.}
      - {total: 2d6 + footing(might), say: "Roll, and add {rope} for the rope."}
      - {flag: river == River.flood, say: The water is high.}
      - for: stride
        in: 1..river.depth
        while: total > 0
        do:
          - total: total - 1
          - {steps_taken: stride, hidden: true}
      - cases:
          - {when: total > river.pull(1), then: [{safe: true}, stop], say: Beat the pull and you are across.}
          - {otherwise: [{safe: false}], say: Otherwise the river takes you.}
    examples:
      - {text: Oru tries the brook., given: {might: 2, river: brook}, dice: [3, 4], expect: {safe: true}}
