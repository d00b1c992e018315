format: 2
id: t
rules:
  Item: {rows: {rope: Rope, torch: Torch}}
  drop:
    inputs: [{inventory: list of Item}, {item: Item}]
    outputs: [{inventory: list of Item}]
    steps:
      - place: min(i for i in 1..count(inventory) if inventory[i] == item)
      - inventory: "[inventory[i] for i in 1..count(inventory) if i != place]"
