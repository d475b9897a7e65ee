from samegrid.domain.races.actions.course import save_change
from samegrid.domain.races.announcements import race_finished
from samegrid.domain.races.models import Race
from samegrid.domain.ratings.actions import rate_race


@race_finished.listener("rate a race")
def rate_finished_race(code: str) -> None:
    race = Race.objects.select_for_update(no_key=True).filter(code=code).first()
    if race and rate_race(race):
        save_change(race)  # Its standings show the changes.
