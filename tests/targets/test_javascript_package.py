"""The npm package, as a developer meets it."""

import json
import subprocess

import pytest

from support import CASES, GENERATED, ROOT, built, cli, needs, write

pytestmark = needs("node", "npm", "typescript", "esbuild")
PACKAGE = GENERATED / "javascript"
TOOLS = ROOT / "node_modules" / ".bin"

ODD_IDS = """
    languages: [en, ru]
    rules:
      Map:
        columns: [{constructor: int}, {label: {type: text}}, {twice: {type: int, inputs: []}}]
        rows:
          __proto__: {constructor: 1, label: {en: "</script>*/", ru: один}, twice: 2 * d1}
          toString: {constructor: 2, label: two, twice: 4}
      Sky: {roll: d4, rows: {clear: {range: 1-3}, rain: {range: 4}}}
      Node: {fields: [{__proto__: {type: int, default: 3, min: 0}}, {valueOf: {type: Map, default: toString}}]}
      class:
        inputs: [{constructor: {type: int, default: 1}}, {new: {type: Node, default: {}}}, {add: {type: int, default: 0}}]
        outputs: [{__proto__: int}, {seen: {type: map of Map to int, default: {}}}]
        steps:
          - __proto__: constructor + new.__proto__ + add + d4
          - seen[Map.__proto__]: new.valueOf.constructor
"""


def run(*line, cwd):
    done = subprocess.run(line, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    return done.stdout + done.stderr


def printed(folder, script):
    write(folder / "script.mjs", script)
    return run("node", "script.mjs", cwd=folder).splitlines()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Another project, with the packed package installed."""
    folder = tmp_path_factory.mktemp("project")
    write(folder / "package.json", '{"type": "module"}')
    packed = run("npm", "pack", "--silent", PACKAGE, cwd=folder).strip()
    run("npm", "install", "--offline", "--no-audit", f"./{packed}", cwd=folder)
    return folder


def test_the_manual(project):
    page = (ROOT / "docs" / "javascript.md").read_text("utf-8")
    script = "".join(part.partition("```")[0] for part in page.split("```js\n")[1:])
    expected = [line.partition("// ")[2] for line in script.splitlines() if "console.log" in line]
    assert printed(project, script) == expected and len(expected) > 8


def test_wrong_inputs(project):
    calls = {
        "{}": "check: skill_bonus must be a whole number, not left out",
        "{ skill_bonus: 1.5 }": "check: skill_bonus must be a whole number, not 1.5",
        "{ skill_bonus: 2 ** 53 }": "check: skill_bonus must be a whole number, not 9007199254740992",
        "{ skill_bonus: 1, roll_bonus: -1 }": "check: roll_bonus must be a whole number of at least 0, not -1",
        "{ skill_bonus: 1, opposed: 1 }": "check: opposed must be true or false, not 1",
        "{ skill_bonus: 1, taget: 9 }": 'check has no input "taget"; it has skill_bonus, target, modifier, roll_bonus, opposed',
        "5, 12": "check: options must be an object with `dice`, `choices` and `lang`, not 12",
        "{ skill_bonus: 1 }, { dice: [3, 7] }": "check: face 2 of dice must be from 1 to 6, not 7",
        "{ skill_bonus: 1 }, { dice: [3, 4, 5] }": "check: too many dice: 3 were given and 2 needed",
        "{ skill_bonus: 1 }, { dice: () => 1 }": "check: dice must be a function that gives a number from 0 up to 1, not 1",
        "{ skill_bonus: 1 }, { lang: 'fr' }": 'check: lang must be one of en, ru, not "fr"',
    }
    script = 'import { InputError } from "rulesets"; import { check } from "rulesets/brutal";\n'
    script += "".join(
        f"try {{ check({call}); }} catch (e) {{ console.log(e instanceof InputError && e.message); }}\n"
        for call in calls
    )
    assert printed(project, script) == list(calls.values())


def test_a_fine_fraction_and_a_whole_reason(tmp_path):
    rules = "rules: {third: {inputs: [{x: number}], value: x * 3 == 1}, r: {inputs: [{x: dice}], value: x}}"
    script = """
    import { third, r } from "./javascript/game/index.js";
    console.log(third({ x: "1/3" }), third({ x: `${10n ** 30n}/${3n * 10n ** 30n + 1n}` }));
    for (const x of ["d6rr<=6", "2d4kh1!"]) try { r({ x }); } catch (error) { console.log(error.message); }
    """
    exact, endless, kept = printed(built(tmp_path, rules).out, script)
    assert exact == "true false" and "rerolls only once)" in endless and "kept or dropped)" in kept


def type_errors(folder, lines):
    write(folder / "use.ts", "\n".join(lines))
    found = run(
        TOOLS / "tsc", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "use.ts", cwd=folder
    )
    return [line.partition(",")[0] for line in found.splitlines() if "error" in line]


def test_declarations(project):
    parts = [f"{game}{part}" for game in ("witcher", "rubaily", "srd") for part in ("", "/odds", "/explain")]
    lines = [
        "brutal.climb({ athletics: 4, load: 'lihgt' });",
        "brutal.climb({ athletics: 4, laod: 'light' });",
        "brutal.Difficulty.hrad;",
        "brutal.climb({});",
        "roll(brutal.Difficulty);",
        "import * as brutal from 'rulesets/brutal'; import * as odds from 'rulesets/brutal/odds';",
        "import { climb } from 'rulesets/brutal/explain'; import { lookup, roll } from 'rulesets';",
        "import { ChoiceNeeded, rollOn } from 'rulesets';",
        "const resumed = (at: ChoiceNeeded) => climb({ athletics: 4 }, { dice: rollOn(at.dice), choices: [...at.choices, true] });",
        "const steps: number = climb({ athletics: 4 }, { choices: ({ options }) => options[0]?.value }).choices.length;",
        *(f"import * as part{number} from 'rulesets/{part}';" for number, part in enumerate(parts)),
        "const falls: boolean = climb({ athletics: 4, load: 'light' }, { lang: 'ru', dice: Math.random }).result.falls;",
        "const top: bigint = odds.check({ skill_bonus: brutal.Difficulty.hard.target }).chance((r) => r.success).numerator;",
        "const slots: number | null = lookup(part6.SpellSlots, 5, 3) ?? part6.Level[lookup(part6.Level, 5)].proficiency;",
    ]
    assert type_errors(project, lines) == [f"use.ts({line}" for line in range(1, 6)]


def test_a_bundle_has_only_what_it_uses(project):
    write(
        project / "one.js",
        "import { check } from 'rulesets/brutal'; console.log(check({ skill_bonus: 5 }, { dice: [3, 4] }).total);",
    )
    run(TOOLS / "esbuild", "one.js", "--bundle", "--minify", "--outfile=bundle.js", "--metafile=meta.json", cwd=project)
    (output,) = json.loads((project / "meta.json").read_text())["outputs"].values()
    used = [name for name, part in output["inputs"].items() if part["bytesInOutput"]]
    assert [
        name
        for name in used
        if any(word in name for word in ("witcher", "odds", "explain", "notes", "counting", "choices"))
    ] == []
    assert output["bytes"] < 50_000 and run("node", "bundle.js", cwd=project) == "12\n"


def test_ids_that_javascript_has_taken(tmp_path):
    folder = built(tmp_path, ODD_IDS).out / "javascript"
    script = """
        import { cells, roll } from "./index.js";
        import * as game from "./game/index.js";
        import * as odds from "./game/odds.js";
        import * as explain from "./game/explain.js";
        console.log(JSON.stringify(game.class({}, { dice: [2] })));
        console.log(JSON.stringify(explain.class(JSON.parse('{"new": {"__proto__": 0}}'), { dice: [2] }).result));
        console.log(`${odds.class({ constructor: 2 }).map((result) => result.__proto__).mean()}`);
        console.log(Object.keys(game.Map).join(), game.Map.__proto__.label, game.Map.__proto__.twice({}, { dice: [1] }));
        console.log(cells(game.Map, "__proto__", { lang: "ru" }).label, roll(game.Sky, { dice: [4] }));
    """
    assert printed(folder, script) == [
        '{"__proto__":6,"seen":{"__proto__":2}}',
        '{"__proto__":3,"seen":{"__proto__":2}}',
        "15/2",
        "__proto__,toString </script>*/ 2",
        "один rain",
    ]
    lines = ["import * as game from './game/index.js';", "import './game/odds.js';", "game.class({ new: {} }).seen;"]
    assert type_errors(folder, lines) == []


def test_every_hard_case_loads(tmp_path):
    """Rules that once broke the Python: thousands of cases, deep types, odd names."""
    folders = []
    for source in sorted((CASES / "faults").glob("*.yaml")):
        if cli("build", source, "-o", tmp_path / source.stem, "--only", "javascript").exit_code == 0:
            folders += [path.parent for path in (tmp_path / source.stem).glob("javascript/*/explain.js")]
    files = [(folder / f"{part}.js").as_uri() for folder in folders for part in ("index", "odds", "explain")]
    assert printed(tmp_path, f"for (const file of {json.dumps(files)}) await import(file);") == [] and len(folders) > 5
