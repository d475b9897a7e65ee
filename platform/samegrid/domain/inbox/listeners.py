from samegrid.domain.challenges.announcements import answered_with_earlier_finish
from samegrid.domain.clubs.announcements import set_chart_opened
from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.clubs.queries import owner_ids
from samegrid.domain.friends.announcements import friend_requested
from samegrid.domain.friends.models import FriendRequest
from samegrid.domain.inbox.delivery import deliver
from samegrid.domain.inbox.finishes import tell_of_finish
from samegrid.domain.inbox.models import Item, Kind
from samegrid.domain.inbox.topics import publish_inboxes
from samegrid.domain.play.announcements import solo_finish_judged
from samegrid.domain.players.locks import lock_players
from samegrid.domain.races.announcements import race_started
from samegrid.domain.rushes.announcements import rush_answered
from samegrid.domain.rushes.models import Run
from samegrid.domain.rushes.serializers import challenge_path
from samegrid.domain.tournaments.announcements import club_tournament_opened, tournament_starting
from samegrid.domain.tournaments.models import Standing, Step, Tournament
from samegrid.domain.tournaments.queries import club_behind, joined_ids


@friend_requested.listener("tell of a friend request")
def tell_of_request(request_id: str) -> None:
    stored = FriendRequest.objects.filter(id=int(request_id))
    lock_players(stored.values_list("sender", "receiver").first() or ())
    for request in stored:
        deliver(
            Kind.FRIEND_REQUEST,
            request_id,
            sender_id=request.sender_id,
            to=[request.receiver_id],
            path="/friends",
            request=request,
        )


@solo_finish_judged.listener("tell challengers and friends of a finish")
def tell_of_new_finish(attempt_id: str) -> None:
    tell_of_finish(attempt_id, is_new=True)


@answered_with_earlier_finish.listener("tell a challenger of a reply")
def tell_of_reply(attempt_id: str) -> None:
    tell_of_finish(attempt_id, is_new=False)


@race_started.listener("let invitations lapse")
def show_lapsed_invitations(code: str) -> None:
    publish_inboxes(Item.objects.filter(race=code).values_list("player", flat=True))


@set_chart_opened.listener("tell members of a club's puzzle")
def tell_of_club_puzzle(set_chart_id: str) -> None:
    stored = SetChart.objects.filter(id=set_chart_id).select_related("club", "chart")
    for task in stored:
        deliver(
            Kind.CLUB_PUZZLE,
            task.id,
            sender_id=task.club.owner_id,
            to=set(task.club.memberships.values_list("player", flat=True)) - owner_ids(task.club),
            path=f"/clubs/{task.club_id}",
            game=task.chart.game,
            club=task.club,
        )


@tournament_starting.listener("tell players of a tournament's start")
def tell_of_tournament(code: str) -> None:
    for tournament in _unfinished(code):
        club = club_behind(tournament)
        players = {*joined_ids(code), *(_welcome_members(tournament, club) if club else ())}
        deliver(Kind.TOURNAMENT_START, code, sender_id=None, to=players, path=f"/t/{code}")


@club_tournament_opened.listener("tell members of a club's tournament")
def tell_of_club_tournament(code: str) -> None:
    for tournament in _unfinished(code):
        if club := club_behind(tournament):
            deliver(
                Kind.CLUB_TOURNAMENT,
                code,
                sender_id=tournament.organiser_id,
                to=_welcome_members(tournament, club),
                path=f"/t/{code}",
                club=club,
            )


def _unfinished(code: str) -> list[Tournament]:
    return list(Tournament.objects.filter(code=code).exclude(step=Step.FINISHED))


def _welcome_members(tournament: Tournament, club: Club) -> set[str]:
    removed = tournament.participants.filter(standing=Standing.REMOVED).values("player")
    return set(club.memberships.exclude(player__in=removed).values_list("player", flat=True))


@rush_answered.listener("tell a Rush's challenger of a reply")
def tell_of_rush_reply(code: str) -> None:
    stored = Run.objects.filter(tournament=code, answers__isnull=False)
    lock_players(stored.values_list("player", "answers__player").first() or ())
    for reply in stored.select_related("answers"):
        assert reply.answers
        deliver(
            Kind.RUSH_REPLY,
            code,
            sender_id=reply.player_id,
            to=[reply.answers.player_id],
            path=challenge_path(reply.answers),
            run=reply.answers,
        )
        publish_inboxes([reply.player_id])  # The challenge has stopped waiting for them.
