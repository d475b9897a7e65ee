from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from functools import cache
from itertools import permutations

from openskill.models import PlackettLuce

from samegrid.base import clock
from samegrid.domain.dailies import calendar
from samegrid.domain.races.models import Entry, Race
from samegrid.domain.races.standings import ranks_of
from samegrid.domain.ratings.models import Rating, RatingChange, Stake, shown_rating
from samegrid.domain.ratings.topics import ratings_topic
from samegrid.infra import events

MOST_MEETINGS_A_DAY = 10

_MODEL = PlackettLuce()


def rate_race(race: Race) -> bool:
    """Once, under the finished race's lock. Says whether any rating changed."""
    entries = list(race.entries.select_related("attempt", "player"))
    departed = _take_departed(race)
    # Going by the finishes and not the places shown, so that no removal cancels a result.
    ranks = dict(zip(entries, ranks_of(race.mode, entries), strict=True))
    rated = {entry.player_id: entry for entry in entries if _counts(entry, departed)}
    if not race.rated or len(rated) < 2:
        return False
    # Giving up is a loss even against those who ran out of time.
    places = {
        key: ranks[entry] + (entry.resigned and not entry.removed) for key, entry in rated.items()
    }
    if len(set(places.values())) == 1 and not any(e.finished for e in rated.values()):
        return False  # A draw raises both ratings, and nobody has earned that.
    staying = sorted(rated.keys() - departed.keys())
    ratings = _locked_ratings(race.game, staying) | departed
    meetings = _meetings_today(list(rated))

    @cache
    def outcome(group: tuple[str, ...]) -> dict[str, tuple[float, float]]:
        teams = [[_MODEL.rating(ratings[key].mu, ratings[key].sigma)] for key in group]
        after = _MODEL.rate(teams, ranks=[float(places[key]) for key in group])
        return {key: (team[0].mu, team[0].sigma) for key, team in zip(group, after, strict=True)}

    skills = {}
    for key in staying:
        group = tuple(other for other in rated if meetings[key, other] < MOST_MEETINGS_A_DAY)
        if len(group) > 1:
            skills[key] = outcome(group)[key]
    for key, (mu, sigma) in skills.items():
        _store(ratings[key], rated[key], mu, sigma)
    events.announce_change(ratings_topic(race.game))
    return bool(skills)


def _take_departed(race: Race) -> dict[str, Rating]:
    stakes = Stake.objects.filter(entry__race=race)
    skills = stakes.values_list("entry__player", "mu", "sigma")
    departed = {key: Rating(mu=mu, sigma=sigma) for key, mu, sigma in skills}
    stakes.delete()
    return departed


def _counts(entry: Entry, departed: Container[str]) -> bool:
    attempt = entry.attempt
    is_account = entry.player.user_id is not None or entry.player_id in departed
    if attempt is None or attempt.held or not is_account:
        return False
    return not entry.unaware or attempt.seq > 0


def _locked_ratings(game: str, player_ids: Sequence[str]) -> dict[str, Rating]:
    Rating.objects.bulk_create(
        [Rating(player_id=key, game=game) for key in player_ids], ignore_conflicts=True
    )
    rows = Rating.objects.select_for_update().filter(game=game, player_id__in=player_ids)
    return {rating.player_id: rating for rating in rows.order_by("player_id")}


def _meetings_today(player_ids: Sequence[str]) -> Counter[tuple[str, str]]:
    """How often each pair has been rated in the same race, so that friends cannot farm points."""
    today = RatingChange.objects.filter(
        entry__player__in=player_ids, at__gte=calendar.opens_at(calendar.day_at(clock.now()))
    )
    fields = defaultdict(list)
    for code, player_id in today.values_list("entry__race", "entry__player"):
        fields[code].append(player_id)
    return Counter(pair for field in fields.values() for pair in permutations(field, 2))


def _store(rating: Rating, entry: Entry, mu: float, sigma: float) -> None:
    after = shown_rating(mu, sigma)
    RatingChange.objects.create(entry=entry, before=rating.rating, after=after, at=clock.now())
    rating.mu, rating.sigma, rating.rating = mu, sigma, after
    rating.races += 1
    rating.save()
