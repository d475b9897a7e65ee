"""Deletes a player, and what is left of the guests who were merged into them."""

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.accounts.nouns import NOUNS
from samegrid.domain.players.locks import locked_player
from samegrid.domain.players.models import Player
from samegrid.domain.races.locks import locked_players_and_races
from samegrid.domain.tournaments.locks import locked_tournaments


def delete_player(player: Player) -> None:
    # A merged guest is left only in races that the account ran too, so these locks cover both.
    with locked_tournaments([player.id]), locked_players_and_races([player.id]):
        current = locked_player(player.id)
        if current.user_id != player.user_id:
            raise WrongState(
                Text("This guest has just become an account, which needs its password.")
            )
        for leaving in (*current.merged_guests.select_for_update(no_key=True), current):
            for noun in NOUNS:
                if noun.delete:
                    noun.delete(leaving)
