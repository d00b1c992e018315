# Every form of a character, an action and an effect. The expected values were worked out from the manual.
format: 2
id: game
terms:
  sailor: {type: Sailor}
  crew: {type: list of Sailor}
rules:
  Skill: {rows: {rope: Rope, helm: Helm}}
  Ailment:
    rows:
      seasick: {name: Seasick, effects: {haul.pull: [bonus -= 1]}}
      scurvy: Scurvy
  Knack:
    rows:
      strong: {name: Strong, effects: {haul.pull: [bonus += 2], hurt: [harm -= 1]}}
      lucky: {name: Lucky, effects: {haul.pull: [{extra: d4}, bonus += extra]}}
      giant: {name: Giant, effects: {haul.pull: [{bonus: bonus * 2}]}}
      meek: {name: Meek, effects: {haul.pull: [{require: sailor.grit > 0, say: The meek need grit.}]}}
  Result:
    by: {total: int}
    rows:
      slip: {name: Slip, range: up to 3}
      hold: {name: Hold, range: 4-6}
      heave: {name: Heave, range: 7+}
  Tool:
    fields:
      - name: text
      - wear: {type: int, min: 0, max: 3, default: 0, track: true}
  Sailor:
    character: true
    fields:
      - name: {type: text, default: Ada}
      - skills: {type: map of Skill to int, default: {rope: 1}}
      - health: {type: int, min: 0, max: 6, default: 6, track: true}
      - grit: {type: int, default: 2, track: {min: 0, max: health - count(ailments)}}
      - pay: {type: int, min: 0, default: 4}
      - aboard: {type: bool, default: yes}
      - ailments: {type: list of Ailment, default: [], distinct: true}
      - knacks: {type: list of Knack, default: []}
      - tools: {type: list of Tool, default: []}
      - fitness: {value: health + grit}

  hurt:
    inputs: [sailor, {harm: int}]
    updates: [sailor]
    outputs: [{out: bool}]
    reads: Suffer {harm} harm
    steps:
      - apply_effects(sailor.knacks)
      - sailor.health -= harm
      - out: sailor.health == 0
    examples:
      - {given: {sailor: {}, harm: 2}, expect: {sailor.health: 4, sailor.grit: 2, sailor.fitness: 6, out: no}}
      - {given: {sailor: {grit: 6}, harm: 2}, expect: {sailor.grit: 4}}
      - {given: {sailor: {}, harm: -3}, expect: {sailor.health: 6}}
      - {given: {sailor: {knacks: [strong, strong]}, harm: 3}, expect: {sailor.health: 5}}
      # The limits cross, and the lower one holds.
      - {given: {sailor: {ailments: [scurvy]}, harm: 9}, expect: {sailor.health: 0, sailor.grit: 0, out: yes}}

  haul:
    inputs: [sailor]
    outputs: [{result: Result}]
    steps:
      - bonus: sailor.skills.rope
      - {id: pull, do: "apply_effects(sailor.ailments, sailor.knacks)"}
      - result: Result[d6 + bonus]
    examples:
      - {given: {sailor: {}}, odds: {result == Result.heave: 1/6}}
      # Ailments come first, and then knacks in their table's order: (1 − 1 + 2) × 2 = 4.
      - {given: {sailor: {knacks: [giant, strong], ailments: [seasick]}}, odds: {result == Result.heave: 2/3}}
      - {given: {sailor: {knacks: [lucky]}}, dice: [4, 2], expect: heave}
      - {given: {sailor: {knacks: [meek], grit: 0}}, refused: true}

  work:
    inputs: [sailor]
    updates: [sailor]
    steps:
      - on: haul(sailor)
        cases:
          heave: [sailor.pay += 2, sailor.skills.helm += 1]
          slip:
            - when: not hurt(sailor, 2).out
              then: [sailor.ailments += Ailment.seasick]
        otherwise: [sailor.pay += 1]
    examples:
      - {given: {sailor: {}}, dice: [6], expect: {sailor.pay: 6, sailor.skills: {rope: 1, helm: 1}}}
      - {given: {sailor: {ailments: [scurvy]}}, dice: [1], expect: {sailor.ailments: [seasick, scurvy]}}
      - {given: {sailor: {ailments: [seasick]}}, dice: [1], expect: {sailor.ailments: [seasick]}}
      - {given: {sailor: {health: 2}}, dice: [1], expect: {sailor.ailments: []}}
      - {given: {sailor: {}}, odds: {sailor.pay == 5: 1/2, sailor.health == 4: 1/3}}

  lend:
    inputs: [{giver: Sailor}, {taker: Sailor}, {amount: int}]
    updates: [giver, taker]
    steps: [giver.pay -= amount, taker.pay += amount]
    examples:
      - {given: {giver: {}, taker: {}, amount: 4}, expect: {giver.pay: 0, taker.pay: 8}}
      - {given: {giver: {}, taker: {}, amount: 5}, refused: true}

  settle:
    inputs: [crew, {first: int}, {second: int}]
    updates: [crew]
    steps: ["lend(crew[first], crew[second], 1)"]
    examples:
      - {given: {crew: [{}, {}], first: 2, second: 1}, expect: {crew: [{pay: 5}, {pay: 3}]}}
      - {given: {crew: [{}, {}], first: 2, second: 2}, refused: true}

  storm:
    inputs: [crew]
    updates: [crew]
    steps:
      - for: sailor
        in: crew
        do:
          - on: hurt(sailor, d4).out
            cases: {true: [{sailor.aboard: false}]}
          - for: tool
            in: sailor.tools
            do: [tool.wear += 2]
    examples:
      - given: {crew: [{tools: [{name: Knife, wear: 2}]}, {health: 3}]}
        dice: [1, 3]
        expect: {crew: [{health: 5, tools: [{name: Knife, wear: 3}]}, {health: 0, grit: 0, aboard: no}]}

  forget:
    inputs: [sailor]
    updates: [sailor]
    outputs: [{left: list of int}]
    steps:
      - sailor.knacks -= Knack.strong
      - sailor.ailments -= [Ailment.scurvy, Ailment.seasick]
      - left: "[1, 2, 1, 3, 1] - [1, 3, 1, 7]"
    examples:
      - given: {sailor: {knacks: [strong, lucky, strong], ailments: [scurvy]}}
        expect: {sailor.knacks: [lucky, strong], sailor.ailments: [], left: [2, 1]}

  enlist:
    outputs: [sailor]
    steps:
      - sailor: "Sailor(skills={rope: d3, helm: 1})"
      - sailor.skills.rope += 1
    examples:
      - {dice: [3], expect: {sailor.skills: {rope: 4, helm: 1}, sailor.fitness: 8}}
