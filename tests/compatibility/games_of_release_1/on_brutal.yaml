# House rules written against the first release. Each changed rule adds an input, which takes the next position.
format: 1
id: on_brutal
extends: brutal
languages: [en]
changes:
  effective_terrain:
    inputs: [{flying: {type: bool, default: false}}]
    steps:
      combine: {result: Terrain.normal if flying else previous}
  move_distance:
    inputs: [{boots: {type: int, default: 0}}]
    steps:
      divide: {result: previous + boots}
  travel_speed:
    # The game has since gained a `gait` of its own.
    inputs: [{wind: {type: int, default: 0}}, {gait: {default: careful}}]
    steps:
      multiply: {result: previous + wind + (1 if gait == DarkGait.running else 0)}
  journey:
    inputs: [{head_start: {type: int, default: 0}}]
    steps:
      shortcut: {after: advance, distance: distance + head_start}
  lift_and_carry:
    inputs: [{straps: {type: int, default: 0}}]
    steps:
      strap: {before: raise, modifier: modifier + straps}
  running_high_jump:
    inputs: [{pole: {type: int, default: 0}}]
    outputs: [{spare: int}]
    steps:
      note_spare: {after: attempt, spare: attempt.extra}
      gain: {gain: previous + pole}
  running_long_jump:
    # And likewise a `mobility` and a `knocked_down`.
    inputs: [{wind: {type: int, default: 0}}, {mobility: {default: 3}}]
    outputs: [{far: bool}, {knocked_down: bool}]
    steps:
      outcome: {distance: previous + wind}
      judge: {after: outcome, far: distance > 4}
      land: {after: attempt, knocked_down: attempt.extra > mobility}
  throw_object:
    inputs: [{sling: {type: int, default: 0}}]
    outputs: [{far: bool}]
    steps:
      outcome: {distance: previous + sling}
      judge: {after: outcome, far: distance > 4}
rules:
  flight:
    value: effective_terrain(Terrain.difficult, Load.unloaded, Light.normal, true)
  booted_move:
    value: move_distance(Load.unloaded, Terrain.normal, 5, Light.normal, 2)
  sprint:
    value: travel_speed(Pace.walk, Load.unloaded, Terrain.normal, Light.normal, 2, DarkGait.running)
  sling_shot:
    value: throw_object(3, 5, Load.light, Load.unloaded, 0, 0, 2).distance
