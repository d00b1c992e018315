format: 2
id: t
rules:
  check_pack:
    inputs: [{rations: int}, {has_rope: bool}]
    steps:
      - flag: rations < 3
        say: Too little food.
      - flag: not has_rope
        say: No rope.
