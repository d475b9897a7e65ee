"""What a teacher does to a club's pupils, and the teams that pupils form on one tablet."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.db.models import F

from samegrid.base.errors import BadInput, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.clubs.cards import issue_card
from samegrid.domain.clubs.locks import locked_club
from samegrid.domain.clubs.models import Club, Membership, TeamMate
from samegrid.domain.clubs.queries import pupils_and_teams, pupils_of
from samegrid.domain.clubs.topics import publish_club_of
from samegrid.domain.players import actions as players
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import MAX_NAME_LENGTH, clean_name
from samegrid.domain.players.shelter import ACTIVITIES, Activity, shelter_fields
from samegrid.domain.players.topics import publish_lost_access

MOST_PUPILS = 500
LARGEST_TEAM = 4


def kept_from_in(club: Club) -> list[Activity]:
    return [each for each in ACTIVITIES if each not in club.pupils_may]


def pupil_with_id(club: Club, player_id: str) -> Player:
    if pupil := pupils_of(club).filter(id=read_id(player_id)).first():
        return pupil
    raise NotFound(Text("The club has no such pupil."))


@transaction.atomic
def add_pupils(club: Club, names: Sequence[str]) -> None:
    """All of them or none."""
    names = [_checked_name(name, number) for number, name in enumerate(names, start=1)]
    club = locked_club(club)
    if pupils_of(club).count() + len(names) > MOST_PUPILS:
        raise WrongState(Text("A club can have up to {most} pupils.", most=MOST_PUPILS), "full")
    for name in names:
        issue_card(_enrol(club, name))


def _checked_name(typed: str, number: int) -> str:
    try:
        return clean_name(typed)
    except BadInput as refusal:
        raise BadInput(
            Text("Name {number}: {fault}", number=number, fault=refusal.text), refusal.code
        ) from None


def _enrol(club: Club, name: str) -> Player:
    """Under the club's lock, so that the pupil misses no change of its rules."""
    pupil = Player.objects.create(name=name, is_pupil=True, **shelter_fields(kept_from_in(club)))
    Membership.objects.create(club=club, player=pupil)
    return pupil


@transaction.atomic
def keep_pupils_from(club: Club, activities: Collection[Activity]) -> None:
    """And from nothing else."""
    lock_players(list(pupils_and_teams(club).values_list("id", flat=True)))
    current = locked_club(club)
    current.pupils_may = club.pupils_may = [each for each in ACTIVITIES if each not in activities]
    current.save(update_fields=["pupils_may"])
    pupils_and_teams(club).update(**shelter_fields(activities))


@transaction.atomic
def rename_pupil(club: Club, pupil: Player, name: str) -> None:
    teams = _teams_of(pupil)
    lock_players([each.id for each in (pupil, *teams)])
    players.rename_pupil(pupil, name)
    for team in teams:
        players.rename_pupil(team, _team_name(_mates_in(team)))
    publish_club_of(club)


@transaction.atomic
def replace_card(pupil: Player) -> None:
    """Whoever used the old one is signed out, in a team too."""
    reached = lock_players([each.id for each in (pupil, *_teams_of(pupil))])
    if pupil.id not in reached:
        raise NotFound(Text("The club has no such pupil."))
    issue_card(pupil)
    Player.objects.filter(id__in=reached).update(cards_replaced=F("cards_replaced") + 1)
    for player_id in reached:
        publish_lost_access(player_id)


@transaction.atomic
def team_with(playing: Player, newcomer: Player) -> Player:
    """Of a pupil or a team, and one more pupil. The same pupils always get the same team."""
    if not playing.is_pupil:
        raise WrongState(Text("Sign in with the first card before you add a team-mate."))
    mates = _mates_in(playing) or [playing]
    if newcomer in mates:
        raise WrongState(Text("That card is playing here already."))
    if len(mates) >= LARGEST_TEAM:
        raise WrongState(Text("A team can have up to {most} pupils.", most=LARGEST_TEAM), "full")
    mates.append(newcomer)
    for player_id in sorted(mate.id for mate in mates):
        lock_active(player_id)
    shared = Club.objects.filter(memberships__player=playing).filter(memberships__player=newcomer)
    if (club := shared.first()) is None:
        raise WrongState(Text("Team-mates must be in the same class."))
    club = locked_club(club)
    for team in _teams_of(newcomer):
        if set(_mates_in(team)) == set(mates):
            return team
    team = _enrol(club, _team_name(mates))
    TeamMate.objects.bulk_create(TeamMate(team=team, pupil=mate) for mate in mates)
    return team


def _teams_of(pupil: Player) -> list[Player]:
    return list(Player.objects.filter(mates__pupil=pupil))


def _mates_in(team: Player) -> list[Player]:
    return [place.pupil for place in team.mates.select_related("pupil")]


def _team_name(mates: Sequence[Player]) -> str:
    """Their first names, each cut to its part of the room if they are too long together."""
    names = [mate.shown_name.split()[0] for mate in mates]
    if len(whole := " & ".join(names)) <= MAX_NAME_LENGTH:
        return whole
    room = (MAX_NAME_LENGTH + 1) // len(names) - 1
    return "+".join(name[:room] for name in names)
