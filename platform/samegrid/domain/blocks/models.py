from django.db import models
from django.db.models import F, Q

from samegrid.base import clock
from samegrid.domain.players.models import Player


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="one_block"),
            models.CheckConstraint(condition=~Q(player=F("blocked")), name="block_is_of_another"),
        ]
