"""Each case gives its code and its message, and between them the cases reach every place that makes one."""

import re

import pytest

import places
from casebook import CASES, run, save_message
from support import ROOT

# In one worker, so that each case is run once for both its message and the places that it reaches.
pytestmark = pytest.mark.xdist_group("casebook")

# Guards that no input is known to reach, each by a part of its line.
OUT_OF_REACH = (
    "a character that YAML does not allow",  # decoding refuses each such character first
    "str(problem), self._ruleset.span",  # the analysis has already worked out every constant in the module
    "Diagnostic(severity, code, message, span(place)",  # no new message: it reads back one that a build remembered
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.file.stem}: {case.title}")
def test_message(case, request):
    said, _ = run(case)
    if request.config.getoption("--snapshot-update"):
        save_message(case, said)
    else:
        assert said == case.message
    assert re.findall(r"^(?:error|warning)\[(.*?)\]", said, re.MULTILINE) == case.codes


def test_every_place_that_makes_a_diagnostic_has_a_case():
    reached = set().union(*(run(case)[1] for case in CASES))
    unreached = [where for place, where in places.all_places().items() if place not in reached]
    wanting = [where for where in unreached if not any(part in where for part in OUT_OF_REACH)]
    assert not wanting, "add a case to tests/diagnostics/cases/ for:\n" + "\n".join(wanting)
    assert all(any(part in where for where in unreached) for part in OUT_OF_REACH)


def test_the_manual_lists_the_codes_of_the_cases():
    listed = set(re.findall(r"^\| `([a-z-]+)`", (ROOT / "docs" / "errors.md").read_text("utf-8"), re.MULTILINE))
    assert listed == {code for case in CASES for code in case.codes}
