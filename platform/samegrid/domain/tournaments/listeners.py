from samegrid.domain.clubs.announcements import result_ruled_on
from samegrid.domain.clubs.topics import publish_club
from samegrid.domain.play.announcements import racer_judged
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.announcements import player_renamed
from samegrid.domain.races.announcements import race_finished
from samegrid.domain.replays.names import register_hidden_names
from samegrid.domain.tournaments.actions.course import (
    IN_A_ROUND,
    announce_correction,
    current_tournament,
    save_change,
)
from samegrid.domain.tournaments.announcements import club_tournament_opened, tournament_finished
from samegrid.domain.tournaments.locks import lock_tournaments_of
from samegrid.domain.tournaments.models import Tournament
from samegrid.domain.tournaments.queries import attempts_of_hidden_players

register_hidden_names(attempts_of_hidden_players)


@race_finished.listener("go on from a round")
def go_on_from_round(code: str) -> None:
    if tournament := Tournament.objects.filter(IN_A_ROUND, race=code).first():
        current_tournament(tournament.code)


@racer_judged.listener("show a verdict in its tournament")
def show_verdict(attempt_id: str) -> None:
    _show_change_in(attempt_id)


@result_ruled_on.listener("show a ruling in its tournament")
def show_ruling(attempt_id: str) -> None:
    _show_change_in(attempt_id)


def _show_change_in(attempt_id: str) -> None:
    scoreboard = Attempt.objects.filter(id=attempt_id).values("scoreboard")
    for tournament in Tournament.objects.filter(code__in=scoreboard).select_for_update(no_key=True):
        save_change(tournament, urgent=False)
        announce_correction(tournament)


@player_renamed.listener("show a name in tournaments")
def show_new_name(player_id: str) -> None:
    for tournament in lock_tournaments_of([player_id]):
        if not tournament.solo:  # A player may have thousands, and nobody else sees them.
            save_change(tournament, urgent=False)


@club_tournament_opened.listener("show a new tournament in its club")
@tournament_finished.listener("show a tournament's end in its club")
def show_in_club(code: str) -> None:
    if club_id := Tournament.objects.filter(code=code).values_list("club", flat=True).first():
        publish_club(club_id)
