"""Folds a device's guest into the account that has just signed in on it."""

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.accounts.nouns import NOUNS
from samegrid.domain.players.locks import locked_player
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import refuse_pupil
from samegrid.domain.races.locks import locked_players_and_races
from samegrid.domain.tournaments.locks import locked_tournaments


def merge(guest: Player, account: Player) -> None:
    both = [guest.id, account.id]
    with locked_tournaments(both), locked_players_and_races(both):
        guest, account = locked_player(guest.id), locked_player(account.id)
        refuse_pupil(guest, Text("A pupil's results stay with their class."))
        if guest.user_id is not None:
            raise WrongState(Text("That guest has just become an account of their own."))
        for noun in NOUNS:
            if noun.merge:
                noun.merge(guest, account)
