title: Prose
text: >
  Everything that an editor can write.

  ## Before you start

  1. Find some *dice*, and a friend who
     has read {cover}.
  2. Write to [the **club**](mailto:club@example.org), or read [the rules](https://example.org/a_(b)).

  > ## A word of warning
  > The marsh is wet. <b>This is no tag.</b>
  >
  > - Bring boots.
  > - Bring a {Beast.heron}.

  > A second aside.

  ![The hills, from the east](hills.png)
rules:
  cover: {name: ½ cover, text: "See {area}, {first}, {second}, {third}, {hindi}, {cafe}, {plain_cafe} and {limit}."}
  area: {name: Area (m²), text: "A ~ sign, $5, a < b & c, me@example.org, :smile: and www.example.org."}
  first: {name: Attack, text: The first.}
  second: {name: Attack 1, text: The second.}
  third: {name: Attack, text: The third.}
  cafe: {name: Café, text: With an accent.}
  plain_cafe: {name: Cafe, text: With none.}
  hindi: {name: हमला, text: A script with combining marks.}
  limit: {name: "# [A limit](x)", value: 3}
  camp:
    name: Making camp
    inputs: [{cold: {type: int, min: 0, max: 12}}]
    outputs: [{fatigue: int}, {fires: int}]
    steps:
      - wood: d6
      - cases:
          - {when: cold > 8, then: [{fatigue: 3}, {fires: wood}]}
          - {when: cold > 4, then: [{fatigue: 1}, {fires: 1}]}
          - otherwise: [{fatigue: 0}, {fires: 0}]
      - say: Set the watches.
    tabulate:
      - {show: fatigue > 0, down: {cold: 0..12}}
