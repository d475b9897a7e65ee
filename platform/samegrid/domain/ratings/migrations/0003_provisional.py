"""Marks the ratings that have yet to meet five opponents who finished. No rating changes."""

from typing import Any

from django.db import migrations, models


def settle(apps: Any, _: object) -> None:
    changes = apps.get_model("ratings.RatingChange").objects
    ratings = apps.get_model("ratings.Rating").objects
    for key, player, game in list(ratings.values_list("id", "player", "game")):
        own = changes.filter(entry__player=player, entry__race__game=game)
        finishers = changes.filter(
            entry__race__in=own.values("entry__race"), entry__attempt__time_ms__isnull=False
        ).exclude(entry__player=player)
        if finishers.values("entry__player").distinct().count() >= 5:
            ratings.filter(id=key).update(provisional=False)


class Migration(migrations.Migration):
    dependencies = [("ratings", "0002_stakes")]

    operations = [
        migrations.RemoveIndex("rating", "ratings_in_order"),
        migrations.AddField("rating", "provisional", models.BooleanField(default=True)),
        migrations.AddIndex(
            "rating",
            models.Index(
                fields=["game", "provisional", "-rating", "player"], name="ratings_in_order"
            ),
        ),
        migrations.RunPython(settle, migrations.RunPython.noop),
    ]
