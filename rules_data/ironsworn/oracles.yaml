# yaml-language-server: $schema=../../schemas/ruleset.schema.json
title: Oracles
text: When you do not know what happens, take the answer that is most interesting and fits best, or leave it to the dice.

rules:
  Odds:
    name: Odds
    screen: true
    columns: [{yes_from: {name: Lowest yes, type: int}}]
    rows:
      almost_certain: [Almost certain, 11]
      likely: [Likely, 26]
      even: [50/50, 51]
      unlikely: [Unlikely, 76]
      small_chance: [Small chance, 91]

  ask_the_oracle:
    name: Ask the Oracle
    text: >-
      When a question can be answered yes or no, judge its odds. To pick between two things, ask about one of them as
      {Odds.likely}. A twist, which comes on doubles, makes the answer extreme or strange.
    screen: true
    inputs: [{odds: {name: Odds, type: Odds, default: even}}]
    outputs:
      - answer: {name: "Yes", negative: "No", type: bool}
      - twist: {name: Twist, negative: No twist, type: bool}
    steps:
      - roll: d100
      - answer: roll >= odds.yes_from
      - twist: roll % 11 == 0 or roll == 100
    examples:
      - {hidden: true, given: {odds: likely}, odds: {answer: 3/4, twist: 1/10}}

  price:
    name: The price
    text: If a result makes no sense here, roll again.
    screen: true
    roll: d100
    results:
      1-2: Take another roll, at its worst. A second 1–2 is a disaster that turns your quest aside.
      3-5: Those you relied on doubt you, or turn on you.
      6-9: Danger comes to those you love.
      10-16: You are cut off from someone or something.
      17-23: What you did has a result that you never meant.
      24-32: Something precious is gone or ruined.
      33-41: Things go from bad to worse.
      42-50: A fresh threat shows itself.
      51-59: You lose time, or the upper hand.
      60-68: You are hurt.
      69-76: Your nerve is tried.
      77-85: Your quest takes an awkward turn.
      86-90: Your stores are squandered.
      91-94: You must do what you meant not to.
      95-98: Someone at your side is in peril, or you are if you are alone.
      99-100: Take two more rolls. If they agree, that result is all the worse.

  random_rank:
    name: Random rank
    roll: d100
    results:
      1-20: Troublesome
      21-55: Dangerous
      56-80: Formidable
      81-93: Extreme
      94-100: Epic

  foe_action:
    name: What the foe does
    roll: d100
    results:
      1-3: Demands that you yield.
      4-6: Works with its allies.
      7-9: Calls for help.
      10-13: Grabs someone or something.
      14-17: Goads you into rashness.
      18-21: Tries to scare you.
      22-25: Lets out a startling truth.
      26-29: Turns on another target.
      30-33: Wrecks something.
      34-39: Tries to end it now.
      40-45: Shores up its guard.
      46-52: Gets set for something.
      53-60: Makes use of the ground.
      61-68: Brings a weapon or a power to bear.
      69-78: Makes an opening.
      79-89: Aims a careful blow.
      90-99: Swings a mighty blow.
      100: Does the last thing that you expected.

  plot_twist:
    name: Plot twist
    roll: d100
    results:
      1-5: All this was meant to draw you off.
      6-10: An ugly secret comes out.
      11-15: You have walked into a trap.
      16-20: What you took for granted is untrue.
      21-25: Two parties prove to be in league.
      26-30: You have been doing an enemy's work.
      31-35: Someone is back, against all expectation.
      36-40: A worse foe steps forward.
      41-45: An enemy wants what you want.
      46-50: Someone is unmasked.
      51-55: A friend sells you out.
      56-60: The moment has already passed.
      61-65: You learn who is really against you.
      66-70: Others join the enemy.
      71-75: A fresh peril arises.
      76-80: Someone or something has vanished.
      81-85: You learn what two people are to each other.
      86-90: Two separate matters prove to be one.
      91-95: Someone shows a power that nobody guessed at.
      96-100: Take two more rolls. If they agree, that twist is all the greater.

  spark:
    name: A spark
    text: For an open question, read what you can into two words.
    outputs: [{action: {name: Action, type: text}}, {theme: {name: Theme, type: text}}]
    steps:
      - action: roll(actions)
      - theme: roll(themes)

  actions:
    name: Actions
    results: [
      Scheme, Clash, Weaken, Initiate, Create, Swear, Avenge, Guard, Defeat, Control, Break, Risk, Surrender, Inspect,
      Raid, Evade, Assault, Deflect, Threaten, Attack, Leave, Preserve, Manipulate, Remove, Eliminate, Withdraw,
      Abandon, Investigate, Hold, Focus, Uncover, Breach, Aid, Uphold, Falter, Suppress, Hunt, Share, Destroy, Avoid,
      Reject, Demand, Explore, Bolster, Seize, Mourn, Reveal, Gather, Defy, Transform, Persevere, Serve, Begin, Move,
      Coordinate, Resist, Await, Impress, Take, Oppose, Capture, Overwhelm, Challenge, Acquire, Protect, Finish,
      Strengthen, Restore, Advance, Command, Refuse, Find, Deliver, Hide, Fortify, Betray, Secure, Arrive, Affect,
      Change, Defend, Debate, Support, Follow, Construct, Locate, Endure, Release, Lose, Reduce, Escalate, Distract,
      Journey, Escort, Learn, Communicate, Depart, Search, Charge, Summon]

  themes:
    name: Themes
    results: [
      Risk, Ability, Price, Ally, Battle, Safety, Survival, Weapon, Wound, Shelter, Leader, Fear, Time, Duty, Secret,
      Innocence, Renown, Direction, Death, Honor, Labor, Solution, Tool, Balance, Love, Barrier, Creation, Decay, Trade,
      Bond, Hope, Superstition, Peace, Deception, History, World, Vow, Protection, Nature, Opinion, Burden, Vengeance,
      Opportunity, Faction, Danger, Corruption, Freedom, Debt, Hate, Possession, Stranger, Passage, Land, Creature,
      Disease, Advantage, Blood, Language, Rumor, Weakness, Greed, Family, Resource, Structure, Dream, Community, War,
      Portent, Prize, Destiny, Momentum, Power, Memory, Ruin, Mysticism, Rival, Problem, Idea, Revenge, Health,
      Fellowship, Enemy, Religion, Spirit, Fame, Desolation, Strength, Knowledge, Truth, Quest, Pride, Loss, Law, Path,
      Warning, Relationship, Wealth, Home, Strategy, Supply]
