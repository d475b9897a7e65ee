from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0005_scales_and_hint_pace"),
        ("players", "0008_emblems"),
        ("races", "0008_rooms_and_ready"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="race",
            name="only_a_hosted_race_has_a_host",
        ),
        migrations.AlterField(
            model_name="race",
            name="kind",
            field=models.CharField(
                choices=[
                    ("hosted", "Hosted"),
                    ("quick_match", "Quick Match"),
                    ("computer", "Computer"),
                    ("round", "Round"),
                ],
                default="hosted",
                max_length=16,
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("host__isnull", False), ("kind", "hosted")),
                    models.Q(("host", None), ("kind__in", ["quick_match", "computer", "round"])),
                    _connector="OR",
                ),
                name="only_a_hosted_race_has_a_host",
            ),
        ),
    ]
