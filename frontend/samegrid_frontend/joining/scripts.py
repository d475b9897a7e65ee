"""Any module, joined with all that it imports. The shell is one file, which every page shares."""

import posixpath
from collections.abc import Iterable
from functools import cache
from graphlib import TopologicalSorter

from samegrid_frontend.joining import sources
from samegrid_frontend.joining.modules import Module, rewritten

SHELL = "shell/site.js"
_REGISTRY = "shell/registry.js"


@cache
def _module(name: str) -> Module:
    return rewritten(name, sources.read(name))


def reached_from(entries: Iterable[str]) -> list[str]:
    """Each module after those that it imports. Raises CycleError, as the registry would hang."""
    graph: dict[str, tuple[str, ...]] = {}
    waiting = list(entries)
    while waiting:
        if (name := waiting.pop()) not in graph:
            graph[name] = _module(name).imports
            waiting += graph[name]
    return list(TopologicalSorter(graph).static_order())


@cache
def _shell_modules() -> list[str]:
    own = (name for name in sources.names() if name.startswith("shell/") and name.endswith(".js"))
    return reached_from(sorted(set(own) - {_REGISTRY}))


def joined_script(entry: str) -> str:
    if entry == SHELL:
        opening, names = sources.read(_REGISTRY), _shell_modules()
    else:
        shell = posixpath.relpath(SHELL, posixpath.dirname(entry))
        opening = f'import{{define,run}}from"./{shell}";\n'
        names = [name for name in reached_from([entry]) if name not in _shell_modules()]
    return f'{opening}{"".join(_module(name).definition for name in names)}run("{entry}");\n'


@cache
def styles_of(entry: str) -> tuple[str, ...]:
    """The style sheets that a module and its imports keep beside them, as a game does."""
    named = (style for name in reached_from([entry]) for style in _module(name).styles)
    return tuple(dict.fromkeys(style for style in named if style in sources.names()))
