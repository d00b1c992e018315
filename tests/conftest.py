import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from support import CASES, Built

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100 * int(os.environ.get("FUZZ_SCALE", "1")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def tour(tmp_path_factory):
    return Built(CASES / "good" / "tour.yaml", tmp_path_factory.mktemp("tour"), "tour")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["RULESC_CACHE"] = str(tmp_path_factory.mktemp("cache"))
