from typing import Any

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from samegrid.base.ids import secret_digest
from samegrid.infra.sealing import seal


def seal_invitations(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    club: Any = apps.get_model("clubs", "Club")  # It has a field that the model has lost.
    invitation = apps.get_model("clubs", "Invitation")
    invitation.objects.bulk_create(
        invitation(club_id=club_id, digest=secret_digest(invite), sealed=seal(invite))
        for club_id, invite in club.objects.values_list("id", "invite")
    )


class Migration(migrations.Migration):
    dependencies = [("clubs", "0002_hidden_names_and_removals")]

    operations = [
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("sealed", models.TextField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="clubs.club",
                    ),
                ),
            ],
        ),
        migrations.RunPython(seal_invitations),
        migrations.RemoveField(model_name="club", name="invite"),
    ]
