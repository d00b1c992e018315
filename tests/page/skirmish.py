"""A small game with characters, and the taps that the tests of the table share."""

import json

GAME = """
    title: Skirmish
    languages: [en, ru]
    terms:
      modifier: {type: int}
    rules:
      Burden: {rows: {lame: {name: {en: Lame, ru: Хромота}}, blind: Blind}}
      Card: {rows: {sun: Sun, moon: Moon, star: Star}}
      Omen: {roll: d6, rows: {crow: {range: 1-3}, owl: {range: 4-5}, wren: {range: 6}}}
      Blade: {fields: [{name: text}, {damage: dice}, {weight: {type: number, default: 1/3}}]}
      Fighter:
        character: true
        fields:
          - name: {type: text, name: {en: Name, ru: Имя}}
          - brawn: {type: int, min: 0, default: 3}
          - health: {type: int, name: {en: Health, ru: Здоровье}, track: {min: 0, max: 10 * brawn}}
          - luck: {type: int, default: 4, track: {min: 0, max: 4 - count(burdens)}}
          - burdens: {type: list of Burden, default: [], distinct: true}
          - blades: {type: list of Blade, default: [{name: Knife, damage: 2d6}]}
          - class: {type: Card, default: sun}
          - gold: {type: int, default: 0}
          - guard: {value: brawn + 2 - count(burdens)}
      Clock: {fields: [{filled: {type: int, min: 0, max: 4, default: 0, track: true}}]}
      Monster: {columns: [{sheet: Fighter}], rows: {ogre: {sheet: {name: Ogre, brawn: 5, health: 50}}}}
      doom: {value: Clock(filled=3)}
      attack:
        inputs: [{attacker: Fighter}, {target: Fighter}, {modifier: {default: 0}}]
        updates: [attacker, target]
        outputs: [{hit: {type: bool, negative: Miss}}]
        steps:
          - swing: d10 + attacker.brawn + modifier
          - defence: d10 + target.guard
          - {may: Spend luck, when: swing <= defence and attacker.luck > 0, usually: swing == defence,
             then: [attacker.luck -= 1, swing += 1]}
          - hit: swing > defence
          - when: hit
            then:
              - damage: roll(attacker.blades[1].damage)
              - target.health -= damage
      sprint: {inputs: [{modifier: {default: 2}}], value: d6 + modifier}
      climb: {inputs: [modifier], value: 10 + modifier}
      recruit: {inputs: [{called: {type: text, default: Recruit}}], value: "Fighter(name=called, health=d6 + 10)"}
      loot: {inputs: [{looter: Fighter}], updates: [looter], steps: [looter.gold += 5, looter.burdens += Burden.lame]}
      bribe:
        inputs: [{giver: Fighter}]
        outputs: [{after: Fighter}]
        steps: [{after: giver}, after.gold -= 1]
      tick: {inputs: [{clock: Clock}], updates: [clock], steps: [clock.filled += 1]}
      close_ranks:
        inputs: [{party: list of Fighter}]
        updates: [party]
        steps:
          - {for: each, in: party, do: [each.gold += each.brawn]}
          - party: "[party[count(party)], party[1]]"
      foretell:
        outputs: [{cards: list of Card}, {omens: list of Omen}]
        steps: [{cards: "draw(Card, 2)"}, {omens: "draw(Omen, 2)"}]
"""
ANNA = {"name": {"en": "Anna", "ru": "Анна"}, "health": 30}
BORIS = {"name": "Boris", "brawn": 2, "health": 20}


def tap(page, name, within="#desk"):
    page.locator(within).get_by_role("button", name=name, exact=True).first.click()


def open_table(page):
    page.locator("#bar button").first.click()
    while page.locator("#desk .head button").first.is_visible():
        page.locator("#desk .head button").first.click()


def take_in(page, content, name="party.json"):
    """Imports a file, and gives what the page says of it."""
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.locator("#desk [type=file]").set_input_files({"name": name, "mimeType": "application/json", "buffer": data})
    report = page.locator("#desk [role=status]")
    report.locator("p").first.wait_for()
    return report.inner_text()


def seat(page, *characters):
    open_table(page)
    take_in(page, list(characters))


def open_sheet(page, name):
    page.locator("#desk .who", has_text=name).first.click()


def exported(page, button="Export all"):
    with page.expect_download() as download:
        tap(page, button)
    return json.loads(download.value.path().read_text("utf-8"))


def cards(page):
    """The lines of the table, to which it goes back."""
    while page.locator("#desk .head button").first.is_visible():
        page.locator("#desk .head button").first.click()
    return [" ".join(text.split()) for text in page.locator("#desk .who").all_inner_texts()]


def fix_dice(page, *shares):
    """Each roll of the page takes the next of these, over and over."""
    page.evaluate("shares => { let next = 0; Math.random = () => shares[next++ % shares.length] }", list(shares))


def panel(page, rule):
    page.locator(f"#rule-{rule} .try > summary").click()
    page.locator(f"#rule-{rule} .panel").wait_for()
    return page.locator(f"#rule-{rule} .try")
