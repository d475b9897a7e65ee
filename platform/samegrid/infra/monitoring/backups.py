"""How the scheduled backups are going, for the metrics and the operators' mail."""

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import send_mail

from samegrid.base import clock
from samegrid.infra.monitoring.models import LastBackup


def note_backup(*, was_made: bool) -> None:
    LastBackup.objects.update_or_create(was_made=was_made, defaults={"at": clock.now()})


def last_backup_times() -> dict[str, int]:
    """In Unix seconds, by outcome; 0 for never."""
    times = dict(LastBackup.objects.values_list("was_made", "at"))
    return {"made": times.get(True, 0) // 1000, "failed": times.get(False, 0) // 1000}


def mail_operators() -> None:
    if not settings.MAIL_IS_SET_UP:
        return
    operators = User.objects.filter(is_superuser=True, is_active=True).exclude(email="")
    text = (
        f"The backup of {settings.PUBLIC_URL} has failed. Earlier backups are untouched.\n\n"
        "To see why, run this on the server:\n\n    journalctl -u samegrid-backup\n"
    )
    send_mail("Samegrid's backup failed", text, None, [each.email for each in operators])
