# yaml-language-server: $schema=../../schemas/ruleset.schema.json
x-sources:
  - &criticals
    en: Rubaily guide, "Critical hits"
    ru: Руководство «Рубайлы», «Критические удары»

x-scout: &scout {player: true, stats: {dexterity: 8}, skills: {stealth: 4}, hp: 25, stamina: 25, luck: 1}
x-sentry: &sentry {skills: {awareness: 9, first_aid: 9}, hp: 25, stamina: 25}

terms:
  buyer: {name: {en: Fumble's buyer, ru: Покупатель провала}, type: Character}

rules:
  luck_for_purchases:
    name: {en: Luck for purchases, ru: Удача на покупки}
    source: *criticals
    why: &purchases
      en: This follows from the house rule on buying criticals and fumbles.
      ru: Это следствие домашнего правила о покупке критических успехов и провалов.
    inputs: [character, {buyer: {optional: true}}]
    value: >-
      character.luck if character.player
      else buyer.luck if buyer != none and buyer.player and not buyer.dead else 0
    say:
      en: >-
        A player's critical is paid for from that player's pool. A foe's fumble is paid for by the living player who is
        named as its buyer; with none, it cannot be bought.
      ru: >-
        За свой критический успех игрок платит из своего запаса. За критический провал врага платит живой игрок,
        названный покупателем; если такого нет, купить его нельзя.

changes:
  Character:
    why:
      en: To keep fights simple, the guide sets rank-and-file foes apart.
      ru: Ради простоты боя руководство выделяет массовку.
    fields:
      - minor: &minor
          name: {en: Rank-and-file, ru: Массовка}
          negative: {en: Notable, ru: Не массовка}
          type: bool
          default: false
      - defences:
          text:
            en: >-
              Those that you are equipped for. Any but the declared one also needs {extra_action_cost} Stamina.
              Rank-and-file foes have none.
            ru: >-
              Те, для которых есть снаряжение. На любую, кроме заявленной, нужна ещё {extra_action_cost} Усталости. У
              массовки защит нет.
          value: "[] if minor else previous"

  make_foe:
    why: &rank_and_file
      en: This follows from the house rule for rank-and-file foes.
      ru: Это следствие домашнего правила о массовке.
    inputs:
      - minor: *minor
    steps:
      minor:
        after: copy
        result.minor: minor
        say: {en: Mark a foe who is rank-and-file., ru: Если враг из массовки — отметьте это.}
    examples:
      - {hidden: true, given: {name: Guard, minor: true}, expect: {result.minor: true, result.hp: 25}}

  declare_defence:
    why: *rank_and_file
    steps:
      rank_and_file:
        before: main
        require: not character.minor
    examples:
      - {hidden: true, given: {character: *sentry, defence: dodge}, expect: {character.declared: dodge}}
      - {hidden: true, given: {character: {<<: *sentry, minor: true}, defence: dodge}, refused: true}

  meet_attack:
    why: *rank_and_file
    steps:
      rank_and_file:
        before: open
        require: defence == none or not character.minor
      minor: {after: note, result.minor: character.minor, hidden: true}

  make_check:
    why: *purchases
    inputs: &solo_inputs
      - buy_critical: {default: false, shared: true}
      - buyer: {optional: true}
    updates: [character, buyer]
    outputs: [fumble]
    steps:
      roll:
        attempt: >-
          check(stat_of(character, ability.stat), skill_of(character, ability), target, modifier, luck,
                player=character.player, buy_fumble=buyer != none, purchase_luck=luck_for_purchases(character, buyer))
      note_fumble: &note_fumble {after: roll, fumble: attempt.fumble}
      buyer_pays: &buyer_pays
        after: pay
        when: buyer != none
        then: ["pay_luck(buyer, attempt.fumble_cost)"]
    examples:
      - text:
          en: A scout sees a 10, and pays his last point of Luck for it.
          ru: Лазутчик видит 10 и отдаёт за неё последнее очко Удачи.
        given: {character: *scout, ability: stealth, target: 25}
        dice: [10, 4]
        choices: [true]
        expect: {success: true, total: 26, character.luck: 0}
      - hidden: true
        given: {character: {<<: *scout, luck: 0}, ability: stealth, target: 25, buy_critical: true}
        dice: [10]
        expect: {total: 22}
      - hidden: true
        given: {character: *sentry, ability: awareness, target: 10, buyer: *scout}
        dice: [1]
        expect: {success: false, fumble: true, buyer: {<<: *scout, luck: 0}}
      - hidden: true
        given: {character: *sentry, ability: awareness, target: 10, buyer: *scout}
        dice: [1]
        choices: [false]
        expect: {success: true, buyer: *scout}
      # With nobody to pay, nobody is asked.
      - hidden: true
        given: {character: {<<: *sentry, luck: 5}, ability: awareness, target: 10}
        dice: [1]
        choices: []
        expect: {success: true}
      - hidden: true
        given: {character: *sentry, ability: awareness, target: 10, buyer: {<<: *scout, luck: 0}, boss_fight: true}
        odds: {success: 1}

  make_class_check:
    why: *purchases
    inputs: *solo_inputs
    updates: [character, buyer]
    outputs: [fumble]
    steps:
      roll:
        attempt: >-
          check(stat, class_rank_of(character, branch), target, modifier, luck,
                player=character.player, buy_fumble=buyer != none, purchase_luck=luck_for_purchases(character, buyer))
      note_fumble: *note_fumble
      buyer_pays: *buyer_pays

  give_first_aid:
    why: *purchases
    inputs: *solo_inputs
    updates: [healer, patient, buyer]
    steps:
      roll:
        attempt: >-
          first_aid(stat_of(healer, Skill.first_aid.stat), skill_of(healer, Skill.first_aid), hp, modifier, luck,
                    player=healer.player, buy_fumble=buyer != none, purchase_luck=luck_for_purchases(healer, buyer))
        say:
          en: >-
            Roll for {first_aid}, with your skill and {stat_of}, against how far the patient is below 0 hit points. A
            critical or a fumble is bought only with Luck in the pool.
          ru: >-
            Нужна «{first_aid}»: в бросок идут ваш навык и «{stat_of}», а сложность — на сколько хиты пациента ниже 0.
            Критический успех или провал покупают только за Удачу из запаса.
      buyer_pays: *buyer_pays

  cast_spell:
    why: *purchases
    inputs: *solo_inputs
    updates: [caster, buyer]
    steps:
      roll:
        attempt: >-
          cast(stat_of(caster, ability.stat), skill_of(caster, ability), spell, caster.stamina, caster.vigor,
               caster.earlier_cost, modifier, luck,
               player=caster.player, buy_fumble=buyer != none, purchase_luck=luck_for_purchases(caster, buyer))
      buyer_pays: *buyer_pays

  make_opposed_check:
    why: *purchases
    steps:
      roll:
        attempt: >-
          opposed_check(base, opposing_base, luck, opposing_luck, character.player, opponent.player,
                        purchase_luck=character.luck, opposing_purchase_luck=opponent.luck)
        say:
          en: Make an {opposed_check}. A player buys a critical or a fumble only with Luck still in their own pool.
          ru: >-
            Далее — «{opposed_check}». Критический успех или провал игрок покупает только за Удачу, оставшуюся в его
            запасе.
    examples:
      - text:
          en: >-
            A scout with one point of Luck rolls a 10, and keeps the point. The sentry then rolls a 1, and he spends it
            on that.
          ru: >-
            У лазутчика одно очко Удачи. Выбросив 10, он его бережёт, а когда у часового выпадает 1, тратит.
        given: &sneaking {character: *scout, opponent: *sentry, ability: stealth, opposing_ability: awareness}
        dice: [10, 1]
        choices: [false, true]
        expect: {success: true, character.luck: 0}
      # The last point goes on the critical, or into the roll, so the fumble is not offered.
      - {hidden: true, given: *sneaking, dice: [10, 2, 1], choices: [true], expect: {margin: 9, character.luck: 0}}
      - {hidden: true, given: {<<: *sneaking, luck: 1}, dice: [1, 1], choices: [], expect: {success: false}}
      - hidden: true
        given: {<<: *sneaking, buy_critical: true, buy_fumble: true}
        dice: [2, 1]
        expect: {success: true, character.luck: 0}
      - hidden: true
        given: {<<: *sneaking, character: {<<: *scout, luck: 2}, buy_critical: true, buy_fumble: true}
        dice: [10, 2, 1]
        expect: {character.luck: 0}
      - hidden: true
        given: {<<: *sneaking, character: {<<: *scout, luck: 0}, buy_critical: true, buy_fumble: true}
        dice: [10, 1]
        expect: {margin: 7}
      # Two players roll a 10, and only the one who has Luck can pay for it.
      - hidden: true
        given: {<<: *sneaking, opponent: {<<: *sentry, player: true}, buy_critical: true}
        dice: [10, 3, 10]
        expect: {margin: 1, character.luck: 0}

  make_attack:
    why: *purchases
    ruling:
      en: >-
        A fumbled dodge fails against that attack only. If it was declared, its total stands against the round's others.
      ru: >-
        Критический провал уклонения пропускает только эту атаку. Если уклонение заявлено, против остальных атак раунда
        действует его итог.
    outputs:
      - fumble
      - defender_fumble:
          like: fumble
          name: {en: Defender's fumble, ru: Критический провал защиты}
          negative: {en: No fumble by the defender, ru: Без критического провала защиты}
    steps:
      roll:
        attempt: >-
          attack(stat_of(attacker, ability.stat), skill_of(attacker, ability), weapon, guard,
                 get(attacker.stats, Stat.body, ordinary_stat), modifier, luck, strike, extra, aim, attacker.player,
                 purchase_luck=attacker.luck, opposing_purchase_luck=defender.luck)
        say:
          en: >-
            Resolve the {attack}, with that skill and your {stat_of}. The damage bonus comes from your full Body. A
            player buys a critical or a fumble only with Luck still in their own pool.
          ru: >-
            Далее — «{attack}»; в бросок идут этот навык и «{stat_of}». Бонусный урон считают по полному Телосложению.
            Критический успех или провал игрок покупает только за Удачу, оставшуюся в его запасе.
      note_fumble: *note_fumble
      note_defender_fumble: {after: note_fumble, defender_fumble: attempt.defender_fumble}
    examples:
      - text:
          en: A mercenary cuts at a rank-and-file guard. The die shows the legs, but such a foe is hit in the torso.
          ru: Наёмник рубит стражника из массовки. Кубик показывает ноги, но такому врагу удар приходится в тело.
        given:
          attacker:
            {name: {en: Mercenary, ru: Наёмник}, player: true, hp: 25, stamina: 25,
             weapons: [{kind: sword, damage: 2d6+2}]}
          defender: {name: {en: Guard, ru: Стражник}, minor: true, hp: 25, stamina: 25, armour: {torso: 5}}
        dice: [8, 4, 5]
        # 5 + 8 beats 10. 4 + 5 + 2, less 5 of armour.
        expect: {location: torso, defender.hp: 19, defender.armour: {torso: 4}}
      - text:
          en: A sentry swings at a scout, who dodges badly. But the sentry's die is a 1, and the scout pays for it.
          ru: Часовой бьёт лазутчика, и тот неловко уклоняется. Но у часового выпала 1, и лазутчик за неё платит.
        given: {attacker: *sentry, defender: *scout}
        dice: [1, 2]
        choices: [dodge, true]
        # 5 + 1 would beat 5 - 3 + 2.
        expect: {hit: false, fumble: true, defender.luck: 0, defender.stamina: 24}
      - hidden: true
        given: {attacker: *sentry, defender: *scout, modifier: 9, buy_fumble: true}
        dice: [1]
        expect: {hit: false, fumble: true, defender.luck: 0}
      - hidden: true
        given: {attacker: *scout, defender: {<<: *sentry, minor: true}}
        dice: [2]
        choices: []
        expect: {hit: false}
      - {hidden: true, given: {attacker: *scout, defender: {<<: *sentry, minor: true}, defence: dodge}, refused: true}
