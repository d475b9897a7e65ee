from datetime import time, timedelta
from decimal import Decimal
from uuid import UUID

from django.db import migrations

ODD_VALUES = {
    "id": UUID(int=7),
    "picture": b"\x00\xff",
    "price": Decimal("1.10"),
    "length": timedelta(days=1, microseconds=1),
    "hour": time(23, 59, 59, 999_999),
}


def award(apps, _):
    first = apps.get_model("players", "Player").objects.order_by("id").first()
    if first:
        apps.get_model("later_release", "Badge").objects.create(player=first, **ODD_VALUES)


class Migration(migrations.Migration):
    dependencies = [("later_release", "0001_initial")]

    operations = [migrations.RunPython(award)]
