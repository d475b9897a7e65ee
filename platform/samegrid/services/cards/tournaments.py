"""What a tournament's card shows just now."""

from samegrid.base import clock
from samegrid.base.saying import Counted, say
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import player_json
from samegrid.domain.tournaments.actions.course import current_tournament
from samegrid.domain.tournaments.admission import require_may_see
from samegrid.domain.tournaments.models import Step
from samegrid.domain.tournaments.snapshots import snapshot_of
from samegrid.domain.tournaments.table import Line
from samegrid.domain.tournaments.usual_names import written_team
from samegrid.services.cards.content import PointsLine, TournamentCard
from samegrid.services.cards.emblems import card_emblem

_LINES = 5


def tournament_card(code: str, viewer: Player | None) -> TournamentCard:
    tournament = current_tournament(code)
    require_may_see(tournament, viewer.id if viewer else "")
    is_rush = tournament.is_rush
    if is_rush:
        caption = say("Rush")
    else:
        caption = say(Counted("{count} round", "{count} rounds", tournament.stages.count()))
    if tournament.step != Step.FINISHED:
        return TournamentCard(tournament.shown_name, tournament.code, caption, is_rush)
    snapshot = snapshot_of(tournament, clock.now())
    teams = tuple(
        PointsLine(team.rank, written_team(team.name), round(team.points))
        for team in snapshot.table.teams(tournament.teams)[:_LINES]
        if team.points
    )
    lines = teams or tuple(
        _line(snapshot.table.rank_of(line), line, player)
        for line, player in snapshot.listed[:_LINES]
        if line.points
    )
    players = len(snapshot.table.lines)
    return TournamentCard(tournament.shown_name, tournament.code, caption, is_rush, lines, players)


def _line(rank: int, line: Line, player: Player) -> PointsLine:
    """A card goes outside the tournament, so it names no sheltered pupil."""
    if player.kept_from_sharing or player.kept_from_leaderboards:
        return PointsLine(rank, say("A pupil"), line.points)
    shown = player_json(player, name_hidden=line.name_hidden)
    return PointsLine(rank, shown["name"], line.points, card_emblem(shown["emblem"]))
