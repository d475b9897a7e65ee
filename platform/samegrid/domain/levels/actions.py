from samegrid.domain.play.models import Attempt


def adopt_level(attempt: Attempt) -> None:
    """The attempt's size and grade become its player's level. One that they opened in the same
    way and never touched is not worth listing as unfinished."""
    own = Attempt.objects.filter(player=attempt.player_id, chart__game=attempt.chart.game)
    own.filter(sets_level=True, seq=0).exclude(id=attempt.id).update(dismissed=True)
    Attempt.objects.filter(id=attempt.id).update(sets_level=True)
