"""What is left out of these lists raises no error. It just never runs."""

from importlib import import_module
from pathlib import Path

from django.apps import apps

import samegrid
from samegrid.web.api import root

ROOT = Path(samegrid.__file__).parent


def dotted(path):
    return ".".join(path.relative_to(ROOT.parent).with_suffix("").parts)


def test_every_package_with_models_listeners_or_tasks_is_an_installed_app():
    files = [path for name in ("models", "listeners", "tasks") for path in ROOT.rglob(f"{name}.py")]
    packages = {dotted(path.parent) for path in files}
    assert "samegrid.domain.ratings" in packages
    assert packages - {app.name for app in apps.get_app_configs()} == set()


def test_every_module_of_routes_is_in_the_api():
    modules = [import_module(dotted(path)) for path in (ROOT / "web" / "api").glob("[!_]*.py")]
    with_routes = {module for module in modules if hasattr(module, "router")}
    assert with_routes
    assert with_routes == set(root.MODULES)
