# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Progress

terms:
  track: {name: Track, type: Track}
  rank: {name: Rank, type: Rank}
  progress: {name: Progress, type: int, min: 0, max: 10, text: The full boxes of a progress track.}

rules:
  Rank:
    name: Ranks
    text: Every vow, journey and foe has a rank. The higher it is, the slower your progress.
    screen: true
    columns:
      - ticks_per_mark: {name: Ticks per mark, type: int}
      - harm: {name: Harm, type: int}
      - experience: {name: Experience, type: int}
    rows:
      troublesome: [Troublesome, 12, 1, 1]
      dangerous: [Dangerous, 8, 2, 2]
      formidable: [Formidable, 4, 3, 3]
      extreme: [Extreme, 2, 4, 4]
      epic: [Epic, 1, 5, 5]

  Track:
    name: Progress track
    text: A vow, a journey or a foe has a track of ten boxes. Four ticks fill a box.
    fields:
      - name: {name: Name, type: text, default: Unnamed}
      - rank
      - ticks: {name: Ticks, type: int, min: 0, max: 40, default: 0, track: true}
      - progress: {name: Progress, value: floor(ticks / 4)}

  mark_progress:
    name: Marking progress
    screen: true
    inputs: [track]
    updates: [track]
    reads: Mark progress on {track}
    steps:
      - track.ticks += track.rank.ticks_per_mark
    examples:
      - {hidden: true, given: {track: {rank: troublesome, ticks: 36}}, expect: {track.ticks: 40}}

  progress_roll:
    name: Progress roll
    text: This roll ends a vow, a journey or a fight. It has no action die, and Momentum plays no part in it.
    screen: true
    inputs: [progress]
    outputs: [outcome, match]
    reads: Make a progress roll with {progress}
    steps:
      - challenge_dice: faces(2d10)
      - outcome: Outcome[count(die for die in challenge_dice if die < progress)]
      - match: challenge_dice[1] == challenge_dice[2]
    tabulate:
      - {name: Chances of a progress roll, show: outcome, down: {progress: 1..10}}
    examples:
      - {hidden: true, given: {progress: 6}, dice: [6, 5], expect: {outcome: weak, match: false}}

  start_over:
    name: Starting over
    ruling: A track with no full box is cleared altogether.
    inputs: [track]
    updates: [track]
    reads: Start over on {track}
    steps:
      - track.ticks: 4 if track.progress >= 1 else 0
      - track.rank: shift(track.rank, 1)
    examples:
      - {hidden: true, given: {track: {rank: dangerous, ticks: 24}}, expect: {track.rank: formidable, track.ticks: 4}}
      - {hidden: true, given: {track: {rank: epic, ticks: 3}}, expect: {track.rank: epic, track.ticks: 0}}
