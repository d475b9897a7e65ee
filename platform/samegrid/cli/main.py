"""The command's entry point. Only the subcommand that runs is imported, so each starts quickly."""

import os
import sys
from importlib import import_module

from samegrid.cli.loading import collector_paused

with collector_paused():
    import click

_SUMMARIES = {
    "serve": "Run the site.",
    "generate": "Make double-proved puzzles from seeds.",
    "solve": "Solve puzzles from files, IDs or addresses.",
    "atlas": "Write a game's atlas.",
    "worker": "Run background tasks and periodic jobs.",
    "backup": "Write the whole site to a file.",
    "restore": "Bring a site back from a backup.",
    "manage": "Run one of Django's commands.",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUMMARIES:
            return None
        command: click.Command = import_module(f"samegrid.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        with collector_paused():
            return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_SUMMARIES.items()))


@click.group("samegrid", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="samegrid", message="samegrid %(version)s")
def main() -> None:
    """Race your friends on the same logic puzzle, live."""
    # A stream that was closed when the process began is None.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
