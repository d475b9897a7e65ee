"""A player's own row is retired and stays, because other people's races keep their standings."""

from samegrid.domain.players.announcements import player_renamed
from samegrid.domain.players.guest_links import revoke_link
from samegrid.domain.players.models import DELETED_NAME, GuestLink, Player, Token
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid.domain.players.topics import publish_lost_access
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    if hidden := guest.hidden_keys():
        account.hidden_names = sorted(hidden | account.hidden_keys())
        account.save_name(account.name)
        player_renamed.announce(account.id)
    _retire(guest, merged_into=account)


def _delete(player: Player) -> None:
    player.name, player.name_hidden, player.hidden_names = DELETED_NAME, False, []
    player.shape = player.colour = ""
    player.save(update_fields=[*Player.NAME_FIELDS, "shape", "colour"])
    player_renamed.announce(player.id)
    user = player.user
    _retire(player, merged_into=None)
    if user:
        user.delete()


def _retire(player: Player, *, merged_into: Player | None) -> None:
    player.tokens.all().delete()
    revoke_link(player)
    player.user, player.retired, player.merged_into = None, True, merged_into
    player.save(update_fields=["user", "retired", "merged_into"])
    publish_lost_access(player.id)


def _export(player: Player) -> Json:
    fields = ("id", *Player.NAME_FIELDS, "shape", "colour", "created_at", "seen_at")
    link_made_at = GuestLink.objects.filter(player=player).values_list("created_at", flat=True)
    own = {field: getattr(player, field) for field in fields}
    return {
        "player": {**own, "link_made_at": link_made_at.first()},
        "tokens": list(player.tokens.values("id", "label", "created_at")),
    }


FOLLOWING = Following(
    references=(
        Reference(Player, "merged_into", keeps=Keeps.NOT_AT_ALL),
        Reference(GuestLink, keeps=Keeps.WHILE_THE_COOKIE_LASTS),
        Reference(Token, keeps=Keeps.NOT_AT_ALL),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
