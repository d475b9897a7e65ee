from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("later_release", "0002_awards")]

    operations = [migrations.AddField("Badge", "shiny", models.BooleanField(default=True))]
