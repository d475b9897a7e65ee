"""A wheel, built from the source archive as on a machine with no C compiler, and installed."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from samegrid_games.registry import GAME_NAMES
from tests.support.client import Client, started_race
from tests.support.site import Site

CHECKOUT = Path(__file__).parents[2]
ROOTS = ("games", "solvers", "platform", "frontend")
BUILD_FILES = ("MANIFEST.in", "README.md", "pyproject.toml", "setup.py")
BUILT = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd", "*.c", ".*")
NOTICE = "The solvers are not compiled"


def run(*command, folder, **changes):
    environment = os.environ | {"PYTHONPATH": ""} | changes
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def pip(*arguments, folder, **changes):
    offline = ["--no-deps", "--no-index", "--no-cache-dir"]
    run(sys.executable, "-m", "pip", *arguments, *offline, folder=folder, **changes)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, since an earlier build's list of files would hide one that is no longer packed."""
    folder = tmp_path_factory.mktemp("source")
    for root in ROOTS:
        shutil.copytree(CHECKOUT / root, folder / root, ignore=BUILT)
    for name in BUILD_FILES:
        shutil.copy(CHECKOUT / name, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, source):
    folder = tmp_path_factory.mktemp("dist")
    build = "import sys, setuptools.build_meta as backend; backend.build_sdist(sys.argv[1])"
    run(sys.executable, "-c", build, folder, folder=source)
    [archive] = folder.iterdir()
    pip("wheel", "--no-build-isolation", archive, folder=folder, CC=str(folder / "no-compiler"))
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def programs(tmp_path_factory, wheel):
    """The bin folder of a new environment that has the wheel."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    pip("--python", folder / "bin/python", "install", "--no-compile", wheel, folder=folder)
    # Lends the dependencies. The .pth file among them that leads to the checkout is not read.
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin"


@pytest.fixture(scope="module")
def installed_site(tmp_path_factory, programs):
    site = Site(tmp_path_factory.mktemp("site"), PYTHONPATH="")
    site.program = programs / "samegrid"
    site.starts_from_nothing = True
    with site:
        yield site
    assert "Traceback" not in site.log, site.log


def test_the_wheel_holds_every_file_of_the_source(source, wheel):
    expected = {
        path.relative_to(source / root).as_posix()
        for root in ROOTS
        for path in (source / root).rglob("*")
        if path.is_file()
    }
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def imported_by(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def brought_in_by(distribution, extras=()):
    yield canonicalize_name(distribution.name)
    for need in map(Requirement, distribution.requires or []):
        if not need.marker or any(need.marker.evaluate({"extra": each}) for each in ("", *extras)):
            yield from brought_in_by(metadata.distribution(need.name), need.extras)


def test_the_wheel_asks_for_every_library_that_it_imports_and_for_its_fonts(source, programs):
    """The other tests borrow the developer's libraries, which would hide a missing one."""
    [installed] = programs.parent.glob("lib/*/site-packages/samegrid-*.dist-info")
    asked_for = set(brought_in_by(metadata.Distribution.at(installed)))
    provided = {
        module
        for module, owners in metadata.packages_distributions().items()
        if asked_for & set(map(canonicalize_name, owners))
    }
    files = [path for root in ROOTS for path in (source / root).rglob("*.py")]
    imported = {module for path in files for module in imported_by(path.read_bytes())}
    assert "pymupdf_fonts" in provided
    assert imported - provided - sys.stdlib_module_names - {"_typeshed"} == set()


def test_nothing_is_imported_from_the_checkout(programs):
    for package in ("samegrid", "samegrid_games", "samegrid_solvers", "samegrid_frontend"):
        code = f"import {package}; print({package}.__file__)"
        path = run(programs / "python", "-c", code, folder=programs).stdout
        assert Path(path).is_relative_to(programs.parent)


def test_the_installed_site_runs_a_race_with_its_pages_and_card(installed_site):
    players = [Client(installed_site, name) for name in ("Ada", "Ben")]
    code = started_race(*players)
    with httpx.Client(base_url=installed_site.url, trust_env=False, timeout=None) as browser:
        files = set(re.findall(r'"(/static/[^"]+\.\w+)"', browser.get(f"/r/{code}").text))
        assert {".css", ".js"} <= {Path(file).suffix for file in files}
        assert [file for file in files if not browser.get(file).is_success] == []
        for player in players:
            with player.socket(race=code) as socket:
                assert socket.finish(socket.race_in("running")["my_attempt"])["ranked"]
        assert players[0].get(f"races/{code}")["state"] == "finished"
        assert browser.get(f"/r/{code}/card.png").content.startswith(b"\x89PNG")


def test_the_installed_site_has_every_atlas(installed_site):
    player = Client(installed_site)
    for game in GAME_NAMES:
        assert player.post("attempts", game=game, atlas=1)["chart"]["puzzle"]["game"] == game


def test_an_uncompiled_server_says_that_it_is_slower_and_a_data_command_does_not(
    installed_site, programs
):
    assert NOTICE in installed_site.log
    done = run(programs / "samegrid", "generate", "futoshiki", "--size", "4", folder=programs)
    assert NOTICE not in done.stdout + done.stderr


@pytest.mark.skipif(not shutil.which("cc"), reason="There is no C compiler.")
def test_with_a_compiler_the_checkout_s_own_install_is_compiled(site):
    assert NOTICE not in site.log
