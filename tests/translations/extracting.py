"""Finds every text that the site can say, in Python, scripts, templates and lessons."""

import ast
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog

from samegrid.base.languages.language import FOR_SCRIPTS
from samegrid_games.texts import CONTEXT_MARK

ROOT = Path(__file__).parents[2]
SOURCES = ("games", "solvers", "platform", "frontend")
# The keys of a TOML file whose values are said to a player.
SAID_IN_TOML = {"title", "text", "alt", "opening", "why", "ending", "prompt", "retry", "elsewhere"}

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_JOINED = rf"{_STRING}(?:\s*\+\s*{_STRING})*"
_IN_SCRIPT = re.compile(
    rf"(?<![\w.])(?<!function )(say|counted)(?:View)?\((?!\w+\) {{)"
    rf"\s*({_JOINED})?(?:\s*,\s*({_JOINED}))?"
)
_IN_TEMPLATE = re.compile(rf"{{% (say|counted) ({_STRING})(?: ({_STRING}))?")


@dataclass(frozen=True)
class Found:
    pattern: str | None
    """None where a call's pattern is not written out, and so cannot be translated."""
    plural: str | None = None
    values: frozenset[str] | None = None
    """The names that the call gives values to, where they can be read off it."""


def in_python(source):
    for call in ast.walk(ast.parse(source)):
        name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
        if name not in ("Text", "Counted", "say") or not call.args:
            continue
        patterns = call.args[: 2 if name == "Counted" else 1]
        if all(isinstance(each, ast.Constant) for each in patterns):
            names = {each.arg for each in call.keywords} | ({"count"} if patterns[1:] else set())
            values = None if None in names else frozenset(names)
            yield Found(*(each.value for each in patterns), values=values)
        elif isinstance(patterns[0], ast.JoinedStr | ast.BinOp | ast.IfExp) and any(
            isinstance(each, ast.Constant) for each in ast.iter_child_nodes(patterns[0])
        ):
            yield Found(None)


def in_script(source):
    code = re.sub(r"/\*\*.*?\*/|^\s*//[^\n]*", "", source, flags=re.S | re.M)
    for kind, one, other in _IN_SCRIPT.findall(code):
        yield Found(_unquoted(one), _unquoted(other) if kind == "counted" else None)


def in_template(source):
    for kind, one, other in _IN_TEMPLATE.findall(source):
        yield Found(_unquoted(one), _unquoted(other) if kind == "counted" else None)


def in_toml(source):
    def within(value, key=None):
        if isinstance(value, dict):
            for name, each in value.items():
                yield from within(each, name)
        elif isinstance(value, list):
            for each in value:
                yield from within(each, key)
        elif key in SAID_IN_TOML:
            yield Found(value)

    return within(tomllib.loads(source))


def _unquoted(literals):
    return "".join(map(ast.literal_eval, re.findall(_STRING, literals))) or None


READERS = {
    ".py": in_python,
    ".js": in_script,
    ".html": in_template,
    ".txt": in_template,
    ".svg": in_template,
    ".toml": in_toml,
}


def every_text():
    """Each with its file, from the root."""
    for source in SOURCES:
        for path in sorted((ROOT / source).rglob("*")):
            is_ours = not {"vendor", "bundles"} & set(path.parts) and ".egg-info" not in str(path)
            if path.suffix in READERS and is_ours:
                for found in READERS[path.suffix](path.read_text(encoding="utf-8")):
                    yield path.relative_to(ROOT), found


def template():
    """A catalogue of all that is to be translated."""
    catalogue = Catalog()
    for path, found in every_text():
        if found.pattern:
            context, _, english = found.pattern.rpartition(CONTEXT_MARK)
            catalogue.add(
                (english, found.plural) if found.plural else english,
                context=context or None,
                locations=[(re.sub(r"^\w+/\w+/(static/samegrid/)?", "", path.as_posix()), None)],
                flags=[FOR_SCRIPTS] if path.suffix == ".js" else [],
            )
    return catalogue
