"""Turns a race's lists of player ids into rows, and works out the reasons that it did not keep."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def store_restrictions(apps: Any, _: object) -> None:
    races, players = apps.get_model("races.Race").objects, apps.get_model("players.Player").objects
    restrictions = apps.get_model("races.Restriction").objects
    for race in list(races.exclude(barred=[], hidden_names=[])):
        for player in players.filter(id__in=[*race.barred, *race.hidden_names]):
            restrictions.create(
                race=race,
                player=player,
                removed=player.id in race.barred,
                name_hidden=player.id in race.hidden_names,
            )
        race.entries.filter(player__in=race.barred).update(removed=True, rank=None)
        placed = list(race.entries.exclude(rank=None))
        for entry in placed:
            ahead = sum(other.rank < entry.rank for other in placed)
            race.entries.filter(id=entry.id).update(rank=1 + ahead)


def store_reasons(apps: Any, _: object) -> None:
    races, entries = apps.get_model("races.Race").objects, apps.get_model("races.Entry").objects
    seats = entries.filter(race=OuterRef("pk"))
    unrated = races.filter(rated=False)
    unrated.update(unrated_reason="chosen_seed")
    unrated.filter(Exists(seats.filter(attempt__practice_reason="seen"))).update(
        unrated_reason="seen"
    )
    unrated.filter(Exists(seats.filter(removed=True))).update(unrated_reason="racer_removed")
    unrated.filter(chart__isnull=False, chart__seed=None).update(unrated_reason="supplied_puzzle")
    unrated.filter(show_boards=True).update(unrated_reason="boards_shown")
    finished = races.filter(state="finished")
    finished.update(end_reason="all_done")
    timed_out = seats.filter(attempt__time_ms=None, resigned=False)
    finished.filter(Exists(timed_out)).update(end_reason="time_limit")
    entries.filter(race__state="lobby", player__retired=True).delete()


class Migration(migrations.Migration):
    dependencies = [("races", "0003_kinds_and_endings")]

    operations = [migrations.RunPython(store_restrictions), migrations.RunPython(store_reasons)]
