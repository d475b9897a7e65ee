"""The site's routes, written as `POST /api/v1/races/*/join`."""

import re
from functools import cache

from django.test import Client
from django.urls import get_resolver, resolve


@cache
def description():
    """The OpenAPI description, which takes most of a second to make."""
    return Client().get("/api/v1/openapi.json").json()


def _pattern_of(route):
    return "/" + re.sub("<[^>]+>", "*", route)


def patterns(entries=None, prefix=""):
    for entry in get_resolver().url_patterns if entries is None else entries:
        if hasattr(entry, "url_patterns"):
            yield from patterns(entry.url_patterns, f"{prefix}{entry.pattern}")
        else:
            yield _pattern_of(f"{prefix}{entry.pattern}")


def every_route():
    found = {
        f"{method.upper()} {re.sub('{[^}]+}', '*', path)}"
        for path, methods in description()["paths"].items()
        for method in methods
    }
    described = {route.split()[1] for route in found}
    return found | {f"GET {path}" for path in patterns() if path not in described}


def route_of(request):
    method, path = request.split()
    return f"{method} {_pattern_of(resolve(path.partition('?')[0]).route)}"
