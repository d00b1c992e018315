# With n=100000, each rule that starts with `too_` is past the limit on work, in a way of its own.
format: 2
id: too_much
rules:
  Pair: {fields: [{a: int}, {b: int}]}
  pool: {inputs: [{size: int}], value: (size)d6!}
  coins: {results: ["{d6} coins", "{d4} gems"]}

  too_many_ranges: {inputs: [{n: int}], value: "count([1..100000 for i in 1..n])"}
  too_many_records: {inputs: [{n: int}], value: "count([[Pair(i, j) for j in 1..10000] for i in 1..n])"}
  too_many_texts: {inputs: [{n: int}], value: "count([[coins() for j in 1..1000] for i in 1..n])"}
  too_many_products: {inputs: [{n: int}], value: sum(sum(i * j for j in 1..1000) for i in 1..n)}
  too_many_fractions: {inputs: [{n: int}], value: sum(1 / i for i in 1..n)}
  too_many_dice: {inputs: [{n: int}], value: sum(sum(1000d6 for j in 1..100) for i in 1..n)}
  too_many_pools: {inputs: [{n: int}], value: sum(pool(1000) for i in 1..n)}
  too_many_cards: {inputs: [{n: int}], value: "sum(sum(draw(1..100000, 100000)) for i in 1..n)"}
  too_many_rounds:
    inputs: [{n: int}]
    outputs: [{total: {type: int, default: 0}}]
    steps:
      - for: i
        in: 1..n
        do:
          - {for: j, in: 1..n, do: [{total: total + d6}]}
  too_many_problems:
    inputs: [{n: int}]
    steps:
      - {for: i, in: 1..n, do: [{flag: i > 0, say: "{i} is too much."}]}
