"""The public interfaces, as sets of short statements that can be compared between releases."""

import inspect

from samegrid import puzzles
from samegrid.cli.main import main
from tests.support.client import Client, solving_moves, started_race


def _leaves(schema, named, path=""):
    """Each (path, fact) of a JSON Schema."""
    if "$ref" in schema:
        schema = named[schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", ()):
        yield from _leaves(choice, named, path)
    if "type" in schema:
        yield path, f"is {schema['type']}"
    for value in schema.get("enum", ()):
        yield path, f"is {value!r}"
    for key, part in schema.get("properties", {}).items():
        yield f"{path}.{key}", "required" if key in schema.get("required", ()) else "optional"
        yield from _leaves(part, named, f"{path}.{key}")
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            yield from _leaves(schema[key], named, f"{path}[]")


def _bodies(holder, named):
    for content in holder.get("content", {}).values():
        yield from _leaves(content.get("schema", {}), named)


def http_terms(openapi):
    """What callers are offered, and for each route what it demands of them."""
    named, offers, demands = openapi["components"]["schemas"], set(), {}
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            taken = list(_bodies(operation.get("requestBody", {}), named))
            for each in operation.get("parameters", ()):
                taken.append((each["name"], "required" if each["required"] else "optional"))
                taken += _leaves(each["schema"], named, each["name"])
            demands[route] = {field for field, fact in taken if fact == "required"}
            offers |= {route} | {
                f"{route} takes {field} {fact if fact.startswith('is') else ''}".strip()
                for field, fact in taken
            }
            for status, answer in operation["responses"].items():
                offers |= {
                    f"{route} answers {status} with {field} {fact}"
                    for field, fact in _bodies(answer, named)
                    if fact not in ("optional", "is null")
                }
    return offers, demands


def new_demands(earlier, later):
    """Each (route, field) that a caller written for `earlier` would fail to send. Such a caller
    sends no new field, so only a new field's own being required counts, not that of its parts."""
    (offered, demanded), (_, demands) = http_terms(earlier), http_terms(later)
    return [
        (route, field)
        for route in demanded
        for field in sorted(demands[route] - demanded[route])
        if not (holder := field.rpartition(".")[0].rstrip("[]"))
        or f"{route} takes {holder}" in offered
    ]


def python_offers():
    offers = {f"GAMES has {game}" for game in puzzles.GAMES}
    for name in puzzles.__all__:
        offered = getattr(puzzles, name)
        if inspect.isclass(offered):
            bases = [base for base in offered.__mro__ if base.__module__ == "builtins"]
            offers |= {f"{name} is a {base.__name__}" for base in bases}
        elif callable(offered):
            each = list(inspect.signature(offered).parameters.values())
            offers.add(f"{name} needs {[p.name for p in each if p.default is p.empty]}")
            for place, parameter in enumerate(each):
                offers.add(f"{name} takes {parameter.name}")
                if parameter.kind is not parameter.KEYWORD_ONLY:
                    offers.add(f"{name} takes {parameter.name} in place {place}")
                if parameter.default is not parameter.empty:
                    offers.add(f"{name} defaults {parameter.name} to {parameter.default!r}")
    return offers


def command_offers():
    return {
        f"{name} {flag} {choice}".strip()
        for name in main.list_commands(None)
        for parameter in main.get_command(None, name).params
        for flag in parameter.opts
        for choice in ("", *getattr(parameter.type, "choices", ()))
    }


def _keys(value, path):
    """Down to the objects that are a game's own, or are keyed by ids."""
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith((".puzzle", ".wins")):
        for key, part in value.items():
            yield f"{path}.{key}"
            yield from _keys(part, f"{path}.{key}")


def socket_offers(site):
    """Every field of every kind of message, from a real race."""
    ada, ben = Client(site), Client(site)
    code = started_race(ada, ben)
    with ada.socket(race=code) as hers, ben.socket(screen=code) as his:
        attempt = hers.race_in("running")["my_attempt"]
        rivals = his.race_in("running")["my_attempt"]
        hers.finish(attempt)
        his.play(rivals, solving_moves(rivals)[:1])
        his.move(rivals, 9, {"op": "undo"})
        his.next("attempt")
        hers.next("board")
        challenge = ada.post("challenges", attempt=attempt["id"], puzzle_only=True)
        for kind, key in (("challenge", challenge["code"]), ("leaderboard", "atlas-chain")):
            hers.send(type="watch", **{kind: key})
            hers.next(kind)
        hers.settle()
    return {key for each in hers.received + his.received for key in _keys(each, each["type"])}
