from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0005_scales_and_hint_pace"),
        ("play", "0009_scoreboards"),
        ("players", "0008_emblems"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="personalbest",
            index=models.Index(fields=["chart", "goal", "fewest", "player"], name="bests_in_order"),
        ),
    ]
