from django.contrib.admin.models import LogEntry
from django.contrib.auth.signals import user_logged_in

from samegrid.domain.players.announcements import player_renamed
from samegrid.domain.players.models import DELETED_NAME, Player
from samegrid.web.sessions.signing_in import keep_push, renew_key

user_logged_in.connect(renew_key)
user_logged_in.connect(keep_push)


@player_renamed.listener("erase a name from the admin's log")
def erase_logged_name(player_id: str) -> None:
    """The log copies the name of each player whom an operator changed."""
    if Player.objects.filter(id=player_id, retired=True, name=DELETED_NAME).exists():
        LogEntry.objects.filter(object_id=player_id).update(object_repr=DELETED_NAME)
