"""Reads a site's data back through the API, in a form that holds from one run to the next."""

import json
from pathlib import Path
from urllib.parse import parse_qs

import psycopg

from tests.support.client import http_client

_RUNNING_ON = ("server_now", "elapsed_ms", "online")


def _settled(value):
    return {key: part for key, part in value.items() if key not in _RUNNING_ON}


def answers_to(site, headers, routes):
    with http_client(site, headers=headers) as http:
        texts = {route: http.get(route).raise_for_status().text for route in routes}
    return {
        route: json.loads(text.replace(site.url, ""), object_hook=_settled)
        for route, text in texts.items()
    }


def database_files(site):
    """Their bytes, with whatever has been deleted and not yet written over."""
    paths = site.folder.glob("samegrid.sqlite3*")
    if url := site.environment.get("DATABASE_URL"):
        with psycopg.connect(url, autocommit=True) as database:
            database.execute("CHECKPOINT")
            [folder] = database.execute(
                "SELECT current_setting('data_directory') || '/base/' || oid"
                " FROM pg_database WHERE datname = current_database()"
            ).fetchone()
        paths = Path(folder).iterdir()
    return b"".join(path.read_bytes() for path in paths)


def _query(link):
    return parse_qs(link.partition("?")[2])


def without_additions(new, old):
    """`new`, less any key that `old` did not have: a later release may add them."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    if isinstance(new, str) and isinstance(old, str) and old.startswith("/challenge?"):
        is_the_same_link = new.startswith("/challenge?") and _query(new) == _query(old)
        return old if is_the_same_link else new  # A query's order means nothing.
    return new
