"""Finds the programs that tests drive, and skips those tests by name where one is missing."""

import os
import shutil
from pathlib import Path

import pytest


def _find(name, package, candidates):
    for candidate in candidates:
        if candidate and (path := shutil.which(candidate)):
            return str(Path(path).absolute())
    return pytest.skip(f"{name} is missing. Install it, on Debian with: apt-get install {package}")


def chromium_path():
    """The headless shell is the same engine without a browser's windows, and far lighter."""
    names = [
        os.environ.get("CHROMIUM"),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    return _find("Chromium", "chromium-headless-shell", names)


def firefox_path():
    return _find("Firefox", "firefox-esr", ["firefox-esr", "firefox"])


def webkit_driver_path():
    return _find("WebKit's driver", "webkit2gtk-driver", ["WebKitWebDriver"])


def xvfb_path():
    return _find("Xvfb", "xvfb", ["Xvfb"])


def node_path():
    return _find("Node.js", "nodejs", ["node"])


def redis_path():
    return _find("Redis", "redis-server", ["redis-server", "valkey-server"])


def pgbouncer_path():
    return _find("PgBouncer", "pgbouncer", ["pgbouncer", "/usr/sbin/pgbouncer"])


def caddy_path():
    return _find("Caddy", "caddy", ["caddy"])


def postgres_folder():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return Path(_find("PostgreSQL", "postgresql", [*map(str, debians), "initdb"])).resolve().parent
