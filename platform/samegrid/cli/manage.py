import click
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from samegrid.cli.site import make_tables_if_new, require_tables, set_up_django


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": []})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    """Run one of Django's commands."""
    set_up_django()
    adds_operator = arguments[:1] == ("createsuperuser",) and {"-h", "--help"}.isdisjoint(arguments)
    if adds_operator:
        make_tables_if_new()
    try:
        execute_from_command_line(["samegrid manage", *arguments])
    except DatabaseError:
        # Not checked beforehand, since many commands need no tables, and `migrate` makes them.
        if arguments[:1] != ("migrate",):
            require_tables()
        raise
    if adds_operator:
        next_step = "samegrid manage enrol_operator NAME"
        click.echo(f"The admin also asks for a code from a phone. Next, run: {next_step}", err=True)
