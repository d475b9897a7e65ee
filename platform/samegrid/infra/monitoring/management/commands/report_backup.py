from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from samegrid.infra.monitoring.backups import mail_operators, note_backup


class Command(BaseCommand):
    help = "Tell the site how a scheduled backup ended. Operators are mailed about a failure."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("outcome", choices=["made", "failed"])

    def handle(self, *_: Any, outcome: str, **options: Any) -> None:
        try:
            if outcome == "failed":
                mail_operators()  # First, since a full disk would refuse the note.
        except OSError as error:
            raise CommandError(f"The operators could not be mailed: {error}") from None
        finally:
            note_backup(was_made=outcome == "made")
