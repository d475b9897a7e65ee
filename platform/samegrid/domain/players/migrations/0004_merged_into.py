from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0003_hidden_names")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="merged_into",
            field=models.ForeignKey(
                null=True,
                on_delete=models.CASCADE,
                related_name="merged_guests",
                to="players.player",
            ),
        ),
    ]
