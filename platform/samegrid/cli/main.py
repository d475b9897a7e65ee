"""The command's entry point."""

import os
import sys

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
    """Imports only the subcommand that runs, so that those for puzzles load no Django."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        match cmd_name:
            case "serve":
                from samegrid.cli.serve import command
            case "generate":
                from samegrid.cli.generate import command
            case "solve":
                from samegrid.cli.solve import command
            case "atlas":
                from samegrid.cli.atlas import command
            case "worker":
                from samegrid.cli.worker import command
            case "backup":
                from samegrid.cli.backup import command
            case "restore":
                from samegrid.cli.restore import command
            case "manage":
                from samegrid.cli.manage import command
            case _:
                return None
        return command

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
