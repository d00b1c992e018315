title: Tables
rules:
  village:
    name: Village names
    text: Roll when the party asks where they are.
    results:
      - Ashby
      - Ashford
      - Ashham
      - Ashley
      - Ashton
      - Ashwick
      - Ashden
      - Ashmere
      - Ashworth
      - Ashwell
      - Bogby
      - Bogford
      - Bogham
      - Bogley
      - Bogton
      - Bogwick
      - Bogden
      - Bogmere
      - Bogworth
      - Bogwell
      - Elmby
      - Elmford
      - Elmham
      - Elmley
      - Elmton
      - Elmwick
      - Elmden
      - Elmmere
      - Elmworth
      - Elmwell
      - Fenby
      - Fenford
      - Fenham
      - Fenley
      - Fenton
      - Fenwick
      - Fenden
      - Fenmere
      - Fenworth
      - Fenwell
      - Oakby
      - Oakford
      - Oakham
      - Oakley
      - Oakton
      - Oakwick
      - Oakden
      - Oakmere
      - Oakworth
      - Oakwell
      - Ryeby
      - Ryeford
      - Ryeham
      - Ryeley
      - Ryeton
      - Ryewick
      - Ryeden
      - Ryemere
      - Ryeworth
      - Ryewell
      - Skyby
      - Skyford
      - Skyham
      - Skyley
      - Skyton
      - Skywick
      - Skyden
      - Skymere
      - Skyworth
      - Skywell
      - Torby
      - Torford
      - Torham
      - Torley
      - Torton
      - Torwick
      - Torden
      - Tormere
      - Torworth
      - Torwell
      - Yewby
      - Yewford
      - Yewham
      - Yewley
      - Yewton
      - Yewwick
      - Yewden
      - Yewmere
      - Yewworth
      - Yewwell
      - Ivyby
      - Ivyford
      - Ivyham
      - Ivyley
      - Ivyton
      - Ivywick
      - Ivyden
      - Ivymere
      - Ivyworth
      - Ivywell
  Cargo:
    name: Cargo
    text: "Prices at each market:"
    columns:
      - northernmost_harbour: int
      - uncharacteristically_cheap: int
      - inland_fair: int
      - river_mouth: int
      - salt_road: int
      - old_capital: int
      - new_capital: int
      - border_fort: int
      - pilgrims_rest: int
      - smugglers_cove: int
    rows:
      ashby: [Ashby ale, 5, 18, 31, 44, 57, 70, 83, 6, 19, 32]
      ashford: [Ashford ale, 12, 25, 38, 51, 64, 77, 90, 13, 26, 39]
      ashham: [Ashham ale, 19, 32, 45, 58, 71, 84, 7, 20, 33, 46]
      ashley: [Ashley ale, 26, 39, 52, 65, 78, 91, 14, 27, 40, 53]
      ashton: [Ashton ale, 33, 46, 59, 72, 85, 8, 21, 34, 47, 60]
      ashwick: [Ashwick ale, 40, 53, 66, 79, 92, 15, 28, 41, 54, 67]
      ashden: [Ashden ale, 47, 60, 73, 86, 9, 22, 35, 48, 61, 74]
      ashmere: [Ashmere ale, 54, 67, 80, 93, 16, 29, 42, 55, 68, 81]
      ashworth: [Ashworth ale, 61, 74, 87, 10, 23, 36, 49, 62, 75, 88]
      ashwell: [Ashwell ale, 68, 81, 94, 17, 30, 43, 56, 69, 82, 5]
      bogby: [Bogby ale, 75, 88, 11, 24, 37, 50, 63, 76, 89, 12]
      bogford: [Bogford ale, 82, 5, 18, 31, 44, 57, 70, 83, 6, 19]
      bogham: [Bogham ale, 89, 12, 25, 38, 51, 64, 77, 90, 13, 26]
      bogley: [Bogley ale, 6, 19, 32, 45, 58, 71, 84, 7, 20, 33]
      bogton: [Bogton ale, 13, 26, 39, 52, 65, 78, 91, 14, 27, 40]
      bogwick: [Bogwick ale, 20, 33, 46, 59, 72, 85, 8, 21, 34, 47]
      bogden: [Bogden ale, 27, 40, 53, 66, 79, 92, 15, 28, 41, 54]
      bogmere: [Bogmere ale, 34, 47, 60, 73, 86, 9, 22, 35, 48, 61]
      bogworth: [Bogworth ale, 41, 54, 67, 80, 93, 16, 29, 42, 55, 68]
      bogwell: [Bogwell ale, 48, 61, 74, 87, 10, 23, 36, 49, 62, 75]
      elmby: [Elmby ale, 55, 68, 81, 94, 17, 30, 43, 56, 69, 82]
      elmford: [Elmford ale, 62, 75, 88, 11, 24, 37, 50, 63, 76, 89]
      elmham: [Elmham ale, 69, 82, 5, 18, 31, 44, 57, 70, 83, 6]
      elmley: [Elmley ale, 76, 89, 12, 25, 38, 51, 64, 77, 90, 13]
      elmton: [Elmton ale, 83, 6, 19, 32, 45, 58, 71, 84, 7, 20]
      elmwick: [Elmwick ale, 90, 13, 26, 39, 52, 65, 78, 91, 14, 27]
      elmden: [Elmden ale, 7, 20, 33, 46, 59, 72, 85, 8, 21, 34]
      elmmere: [Elmmere ale, 14, 27, 40, 53, 66, 79, 92, 15, 28, 41]
      elmworth: [Elmworth ale, 21, 34, 47, 60, 73, 86, 9, 22, 35, 48]
      elmwell: [Elmwell ale, 28, 41, 54, 67, 80, 93, 16, 29, 42, 55]
      fenby: [Fenby ale, 35, 48, 61, 74, 87, 10, 23, 36, 49, 62]
      fenford: [Fenford ale, 42, 55, 68, 81, 94, 17, 30, 43, 56, 69]
      fenham: [Fenham ale, 49, 62, 75, 88, 11, 24, 37, 50, 63, 76]
      fenley: [Fenley ale, 56, 69, 82, 5, 18, 31, 44, 57, 70, 83]
      fenton: [Fenton ale, 63, 76, 89, 12, 25, 38, 51, 64, 77, 90]
      fenwick: [Fenwick ale, 70, 83, 6, 19, 32, 45, 58, 71, 84, 7]
      fenden: [Fenden ale, 77, 90, 13, 26, 39, 52, 65, 78, 91, 14]
      fenmere: [Fenmere ale, 84, 7, 20, 33, 46, 59, 72, 85, 8, 21]
      fenworth: [Fenworth ale, 91, 14, 27, 40, 53, 66, 79, 92, 15, 28]
      fenwell: [Fenwell ale, 8, 21, 34, 47, 60, 73, 86, 9, 22, 35]
      oakby: [Oakby ale, 15, 28, 41, 54, 67, 80, 93, 16, 29, 42]
      oakford: [Oakford ale, 22, 35, 48, 61, 74, 87, 10, 23, 36, 49]
      oakham: [Oakham ale, 29, 42, 55, 68, 81, 94, 17, 30, 43, 56]
      oakley: [Oakley ale, 36, 49, 62, 75, 88, 11, 24, 37, 50, 63]
      oakton: [Oakton ale, 43, 56, 69, 82, 5, 18, 31, 44, 57, 70]
      oakwick: [Oakwick ale, 50, 63, 76, 89, 12, 25, 38, 51, 64, 77]
      oakden: [Oakden ale, 57, 70, 83, 6, 19, 32, 45, 58, 71, 84]
      oakmere: [Oakmere ale, 64, 77, 90, 13, 26, 39, 52, 65, 78, 91]
      oakworth: [Oakworth ale, 71, 84, 7, 20, 33, 46, 59, 72, 85, 8]
      oakwell: [Oakwell ale, 78, 91, 14, 27, 40, 53, 66, 79, 92, 15]
      ryeby: [Ryeby ale, 85, 8, 21, 34, 47, 60, 73, 86, 9, 22]
      ryeford: [Ryeford ale, 92, 15, 28, 41, 54, 67, 80, 93, 16, 29]
      ryeham: [Ryeham ale, 9, 22, 35, 48, 61, 74, 87, 10, 23, 36]
      ryeley: [Ryeley ale, 16, 29, 42, 55, 68, 81, 94, 17, 30, 43]
      ryeton: [Ryeton ale, 23, 36, 49, 62, 75, 88, 11, 24, 37, 50]
      ryewick: [Ryewick ale, 30, 43, 56, 69, 82, 5, 18, 31, 44, 57]
      ryeden: [Ryeden ale, 37, 50, 63, 76, 89, 12, 25, 38, 51, 64]
      ryemere: [Ryemere ale, 44, 57, 70, 83, 6, 19, 32, 45, 58, 71]
      ryeworth: [Ryeworth ale, 51, 64, 77, 90, 13, 26, 39, 52, 65, 78]
      ryewell: [Ryewell ale, 58, 71, 84, 7, 20, 33, 46, 59, 72, 85]
      skyby: [Skyby ale, 65, 78, 91, 14, 27, 40, 53, 66, 79, 92]
      skyford: [Skyford ale, 72, 85, 8, 21, 34, 47, 60, 73, 86, 9]
      skyham: [Skyham ale, 79, 92, 15, 28, 41, 54, 67, 80, 93, 16]
      skyley: [Skyley ale, 86, 9, 22, 35, 48, 61, 74, 87, 10, 23]
      skyton: [Skyton ale, 93, 16, 29, 42, 55, 68, 81, 94, 17, 30]
      skywick: [Skywick ale, 10, 23, 36, 49, 62, 75, 88, 11, 24, 37]
      skyden: [Skyden ale, 17, 30, 43, 56, 69, 82, 5, 18, 31, 44]
      skymere: [Skymere ale, 24, 37, 50, 63, 76, 89, 12, 25, 38, 51]
      skyworth: [Skyworth ale, 31, 44, 57, 70, 83, 6, 19, 32, 45, 58]
      skywell: [Skywell ale, 38, 51, 64, 77, 90, 13, 26, 39, 52, 65]
      torby: [Torby ale, 45, 58, 71, 84, 7, 20, 33, 46, 59, 72]
      torford: [Torford ale, 52, 65, 78, 91, 14, 27, 40, 53, 66, 79]
      torham: [Torham ale, 59, 72, 85, 8, 21, 34, 47, 60, 73, 86]
      torley: [Torley ale, 66, 79, 92, 15, 28, 41, 54, 67, 80, 93]
      torton: [Torton ale, 73, 86, 9, 22, 35, 48, 61, 74, 87, 10]
      torwick: [Torwick ale, 80, 93, 16, 29, 42, 55, 68, 81, 94, 17]
      torden: [Torden ale, 87, 10, 23, 36, 49, 62, 75, 88, 11, 24]
      tormere: [Tormere ale, 94, 17, 30, 43, 56, 69, 82, 5, 18, 31]
      torworth: [Torworth ale, 11, 24, 37, 50, 63, 76, 89, 12, 25, 38]
      torwell: [Torwell ale, 18, 31, 44, 57, 70, 83, 6, 19, 32, 45]
  Beast:
    name: Beasts
    layout: entries
    columns: [{armour: int}, {bite: dice}]
    rows:
      heron: {name: Grey heron, armour: 11, bite: d4, text: "It stands very still.\n- It sees frogs.\n- It eats them."}
      pike: {name: Old pike, armour: 13, bite: d8+1}
  duel:
    name: A very wide grid
    inputs: [{mine: int}, {theirs: int}]
    value: d20 + mine > 10 + theirs
    tabulate:
      - {down: {mine: 0..3}, across: {theirs: 0..24}}
