from collections.abc import Sequence
from functools import cache
from statistics import fmean

from openskill.models import PlackettLuce

from samegrid.base import clock
from samegrid.domain.races.models import Entry, Race
from samegrid.domain.races.standings import ranks_of
from samegrid.domain.ratings.models import Rating, RatingChange, Stake, shown_rating
from samegrid.domain.ratings.opponents import gave_up_early, has_met_enough, weights_between
from samegrid.domain.ratings.topics import ratings_topic
from samegrid.infra import events

_MODEL = PlackettLuce()


def rate_race(race: Race) -> bool:
    """Once, under the finished race's lock. Says whether any rating changed."""
    entries = list(race.entries.select_related("attempt", "player"))
    departed = _take_departed(race)
    # Going by the finishes and not the places shown, so that no removal cancels a result.
    ranks = dict(zip(entries, ranks_of(race.mode, entries), strict=True))
    rated = {entry.player_id: entry for entry in entries if _counts(entry)}
    if not race.rated or len(rated) < 2:
        return False
    # Giving up is a loss even against those who ran out of time.
    places = {key: ranks[entry] + entry.gave_up for key, entry in rated.items()}
    if len(set(places.values())) == 1 and not any(e.finished for e in rated.values()):
        return False  # A draw raises both ratings, and nobody has earned that.
    staying = sorted(rated.keys() - departed.keys())
    ratings = _locked_ratings(race.game, staying) | departed
    weights, quitters = weights_between(race.game, list(rated)), gave_up_early(rated.values())

    @cache
    def outcome(group: tuple[str, ...]) -> dict[str, tuple[float, float]]:
        teams = [[_MODEL.rating(ratings[key].mu, ratings[key].sigma)] for key in group]
        after = _MODEL.rate(teams, ranks=[float(places[key]) for key in group])
        return {key: (team[0].mu, team[0].sigma) for key, team in zip(group, after, strict=True)}

    skills = {}
    for key in staying:
        rivals = {
            other: weights[key, other]
            for other in rated
            if other != key and weights[key, other] and (key in quitters or other not in quitters)
        }
        if rivals:
            group = tuple(each for each in rated if each == key or each in rivals)
            skills[key] = _part_way(ratings[key], outcome(group)[key], fmean(rivals.values()))
    for key, (mu, sigma) in skills.items():
        _store(ratings[key], rated[key], mu, sigma)
    for key in skills:
        if ratings[key].provisional and has_met_enough(key, race.game):
            Rating.objects.filter(id=ratings[key].id).update(provisional=False)
    events.publish_change(ratings_topic(race.game))
    return bool(skills)


def _take_departed(race: Race) -> dict[str, Rating]:
    stakes = Stake.objects.filter(entry__race=race)
    skills = stakes.values_list("entry__player", "mu", "sigma")
    departed = {key: Rating(mu=mu, sigma=sigma) for key, mu, sigma in skills}
    stakes.delete()
    return departed


def _counts(entry: Entry) -> bool:
    attempt = entry.attempt
    if attempt is None or attempt.held or not entry.started_as_account:
        return False
    return not entry.unaware or attempt.seq > 0


def _locked_ratings(game: str, player_ids: Sequence[str]) -> dict[str, Rating]:
    Rating.objects.bulk_create(
        [Rating(player_id=key, game=game) for key in player_ids], ignore_conflicts=True
    )
    rows = Rating.objects.select_for_update().filter(game=game, player_id__in=player_ids)
    return {rating.player_id: rating for rating in rows.order_by("player_id")}


def _part_way(rating: Rating, skill: tuple[float, float], weight: float) -> tuple[float, float]:
    mu, sigma = skill
    return rating.mu + weight * (mu - rating.mu), rating.sigma + weight * (sigma - rating.sigma)


def _store(rating: Rating, entry: Entry, mu: float, sigma: float) -> None:
    after = shown_rating(mu, sigma)
    RatingChange.objects.create(entry=entry, before=rating.rating, after=after, at=clock.now())
    rating.mu, rating.sigma, rating.rating = mu, sigma, after
    rating.races += 1
    rating.save()
