from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0005_scales_and_hint_pace"),
        ("play", "0008_pauses"),
        ("players", "0008_emblems"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="scoreboard",
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("scoreboard__isnull", False)),
                fields=["scoreboard", "player"],
                name="scoreboards",
            ),
        ),
    ]
