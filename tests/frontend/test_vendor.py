"""The library that the site serves is the one that package.json pins.

To change its version, change the pin, run `npm install`, and copy the same files again.
"""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SERVED = ROOT / "frontend/samegrid_frontend/static/samegrid/vendor/lit-html"
INSTALLED = ROOT / "node_modules/lit-html"
MODULES = sorted(path.relative_to(SERVED).as_posix() for path in SERVED.rglob("*.js"))


def test_the_installed_package_is_the_pinned_one():
    pins = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    assert json.loads((INSTALLED / "package.json").read_bytes())["version"] == pins["lit-html"]


@pytest.mark.parametrize("name", ["LICENSE", *MODULES])
def test_a_served_file_equals_the_packages(name):
    assert (SERVED / name).read_bytes() == (INSTALLED / name).read_bytes()


def test_all_that_the_served_modules_import_is_served():
    imported = {
        ((SERVED / name).parent / target).resolve()
        for name in MODULES
        for target in re.findall(r'(?:from|import)"([^"]+)"', (SERVED / name).read_text("utf-8"))
    }
    assert (SERVED / "lit-html.js").resolve() in imported
    assert [path for path in imported if not path.is_file()] == []
