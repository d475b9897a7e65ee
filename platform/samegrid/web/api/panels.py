"""What the site's own pages draw live. A panel changes with its page, so programs leave it alone.

Where a page is open to a visitor who is no player yet, so is its panel.
"""

from django.http import HttpRequest
from ninja import Router

from samegrid.domain.challenges.queries import challenge_with_code
from samegrid.domain.challenges.serializers import challenge_json
from samegrid.domain.clubs.queries import members_club
from samegrid.domain.inbox.queries import challenged_with, invited_to
from samegrid.domain.leaderboards.week import Circle
from samegrid.domain.play.queries import own_attempt
from samegrid.domain.replays.access import finish_to_review
from samegrid.domain.seasons.queries import season_of
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import answers
from samegrid.web.games import game_or_404
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import site_url
from samegrid.web.panels.challenges import (
    ChallengePanelJson,
    ChallengesPanelJson,
    challenge_panel,
    challenges_panel,
)
from samegrid.web.panels.club import ClubPanelJson, club_panel
from samegrid.web.panels.dailies import DailiesPanelJson, dailies_panel
from samegrid.web.panels.first_lesson import FirstLessonJson, first_lesson_panel
from samegrid.web.panels.friends import (
    FriendsPanelJson,
    HomeFriendsJson,
    friends_panel,
    home_friends_panel,
)
from samegrid.web.panels.leaderboard import LeaderboardPanelJson, leaderboard_panel
from samegrid.web.panels.next_puzzle import NextPanelJson, next_panel
from samegrid.web.panels.ranking import chosen_ranking
from samegrid.web.panels.recipients import RecipientsJson, recipients_panel, rush_recipients_panel
from samegrid.web.panels.result import ResultPanelJson, result_panel
from samegrid.web.panels.review import ReviewPanelJson, review_panel
from samegrid.web.panels.season import SeasonPanelJson, season_panel
from samegrid.web.panels.week import WeekPanelJson, week_panel
from samegrid.web.ruling import is_there_to_rule
from samegrid.web.sessions.identity import session_player

router = Router(tags=["panels"])


@router.get("panels/leaderboard", response=answers(LeaderboardPanelJson), auth=None)
def read_leaderboard_panel(request: HttpRequest) -> LeaderboardPanelJson:
    """Takes the query of the page /leaderboards."""
    return leaderboard_panel(chosen_ranking(request.GET), request.GET, session_player(request))


@router.get("panels/dailies", response=answers(DailiesPanelJson), auth=None)
def read_dailies_panel(request: HttpRequest) -> DailiesPanelJson:
    return dailies_panel(session_player(request), site_url(request))


@router.get("panels/week", response=answers(WeekPanelJson))
def read_week_panel(request: PlayerRequest, club: str | None = None) -> WeekPanelJson:
    return week_panel(Circle.of(request.auth, club), site_url(request))


@router.get("panels/challenges", response=answers(ChallengesPanelJson), auth=None)
def read_challenges_panel(request: HttpRequest) -> ChallengesPanelJson:
    return challenges_panel(session_player(request), site_url(request))


@router.get("panels/challenges/{code}", response=answers(ChallengePanelJson), auth=None)
def read_challenge_panel(request: HttpRequest, code: str) -> ChallengePanelJson:
    viewer = session_player(request)
    viewer_id = viewer.id if viewer else None
    shown = challenge_json(challenge_with_code(code), viewer_id, site_url(request))
    return challenge_panel(shown, viewer_id)


@router.get("panels/clubs/{club_id}", response=answers(ClubPanelJson))
def read_club_panel(
    request: PlayerRequest, club_id: str, page: int = 1, puzzles: int = 1, past: int = 1
) -> ClubPanelJson:
    """`page` turns the members, `puzzles` the grid's columns, and `past` the tournaments."""
    club = members_club(request.auth, club_id)
    return club_panel(club, request.auth, site_url(request), page, puzzles, past_page=past)


@router.get("panels/clubs/{club_id}/seasons/{season_id}", response=answers(SeasonPanelJson))
def read_season_panel(
    request: PlayerRequest, club_id: str, season_id: str, page: int = 1
) -> SeasonPanelJson:
    season = season_of(members_club(request.auth, club_id), season_id)
    return season_panel(season, request.auth.id, page)


@router.get("panels/first-lesson/{game}", response=answers(FirstLessonJson), auth=None)
def read_first_lesson_panel(request: HttpRequest, game: str) -> FirstLessonJson:
    return first_lesson_panel(game_or_404(game))


@router.get("panels/next/{attempt_id}", response=answers(NextPanelJson))
def read_next_panel(request: PlayerRequest, attempt_id: str) -> NextPanelJson:
    """The puzzle after one of the caller's, and another level if one is on offer."""
    return next_panel(own_attempt(request.auth.id, attempt_id))


@router.get("panels/result/{attempt_id}", response=answers(ResultPanelJson))
def read_result_panel(request: PlayerRequest, attempt_id: str) -> ResultPanelJson:
    """A finish of the caller's, with its headline, beside its ghost's and its challenger's."""
    return result_panel(own_attempt(request.auth.id, attempt_id))


@router.get("panels/review/{attempt_id}", response=answers(ReviewPanelJson))
@limit_route(table.REVIEWS)
def read_review_panel(request: PlayerRequest, attempt_id: str) -> ReviewPanelJson:
    return review_panel(
        finish_to_review(
            attempt_id, request.auth, to_rule=is_there_to_rule(request, request.auth, attempt_id)
        )
    )


@router.get("panels/friends", response=answers(FriendsPanelJson))
def read_friends_panel(request: PlayerRequest) -> FriendsPanelJson:
    return friends_panel(request.auth, site_url(request))


@router.get("panels/home-friends", response=answers(HomeFriendsJson))
def read_home_friends_panel(request: PlayerRequest) -> HomeFriendsJson:
    return home_friends_panel(request.auth, site_url(request))


@router.get("panels/recipients", response=answers(RecipientsJson))
def read_recipients_panel(
    request: PlayerRequest, race: str = "", attempt: str = "", rush: str = ""
) -> RecipientsJson:
    """Marks those whom the caller has invited to the race, or sent the attempt or the Rush."""
    player = request.auth
    if rush:
        return rush_recipients_panel(player, rush)
    sent_to = invited_to(race, player.id) if race else challenged_with(attempt, player.id)
    return recipients_panel(player, sent_to)
